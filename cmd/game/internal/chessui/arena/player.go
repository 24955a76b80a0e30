package arena

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// An Entrant says who plays one side of a match.
type Entrant struct {
	// Engine is "robot", "robot:LEVEL", "random", or the command line of a UCI engine.
	Engine string
	// Options are UCI options, as NAME=VALUE.
	Options []string
}

// String names the entrant in reports and records.
func (e Entrant) String() string {
	if len(e.Options) == 0 {
		return e.Engine
	}
	return e.Engine + " (" + strings.Join(e.Options, ", ") + ")"
}

// A StartError says why an entrant could not take its seat.
type StartError struct {
	Engine  string
	Problem Problem
	Option  string // for BadOption
	Err     error  // for CannotRun
}

// A Problem is a kind of [StartError].
type Problem int

// The problems.
const (
	CannotRun Problem = iota
	NotUCI
	BadLevel
	BadOption
)

func (e *StartError) Error() string {
	return fmt.Sprintf("match: %q %s", e.Engine, [...]string{
		CannotRun: fmt.Sprint("cannot be run: ", e.Err),
		NotUCI:    "does not answer as a UCI engine",
		BadLevel:  "has no such level",
		BadOption: fmt.Sprintf("has no option %q", e.Option),
	}[e.Problem])
}

// A turn is what a player is told when it must move.
type turn struct {
	game    *chess.Game
	clock   chess.Clock
	control Control
}

// A player plays one game at a time.
type player interface {
	newGame(ctx context.Context, random *rand.Rand) error
	move(ctx context.Context, t turn) (chess.Move, error)
	close()
}

func (e Entrant) seat(ctx context.Context) (player, error) {
	name, level, leveled := strings.Cut(e.Engine, ":")
	switch {
	case name != "robot" && e.Engine != "random":
		return startEngine(ctx, e)
	case len(e.Options) > 0:
		return nil, &StartError{Engine: e.Engine, Problem: BadOption, Option: e.Options[0]}
	case name == "random":
		return &randomMover{}, nil
	case !leveled:
		return &ownRobot{level: robot.MaxLevel}, nil
	}
	n, _ := strconv.Atoi(level)
	if n < int(robot.MinLevel) || n > int(robot.MaxLevel) {
		return nil, &StartError{Engine: e.Engine, Problem: BadLevel}
	}
	return &ownRobot{level: robot.Level(n)}, nil
}

// ownRobot is the project's robot, in this process.
type ownRobot struct {
	level robot.Level
	robot *robot.Robot
}

func (p *ownRobot) newGame(_ context.Context, random *rand.Rand) (err error) {
	if p.robot, err = robot.New(robot.Options{Level: p.level, Rand: random, Now: time.Now}); err == nil {
		p.robot.Reset()
	}
	return err
}

func (p *ownRobot) move(ctx context.Context, t turn) (chess.Move, error) {
	limits := robot.Limits{Nodes: t.control.Nodes}
	if t.control.timed() {
		limits.Clock = &robot.Clock{Remaining: t.clock.Remaining(t.game.Turn()), Increment: t.control.Increment}
	}
	result, err := p.robot.Play(ctx, t.game, limits)
	return result.Move(), err
}

func (p *ownRobot) close() {}

// randomMover plays any legal move: the floor of every rating scale.
type randomMover struct{ random *rand.Rand }

func (p *randomMover) newGame(_ context.Context, random *rand.Rand) error {
	p.random = random
	return nil
}

func (p *randomMover) move(_ context.Context, t turn) (chess.Move, error) {
	moves := t.game.Position().LegalMoves()
	return moves[p.random.IntN(len(moves))], nil
}

func (p *randomMover) close() {}
