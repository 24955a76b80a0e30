package arena

import (
	"context"
	"fmt"
	"math"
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
	Option  string // for BadOption and BadValue
	Err     error  // the cause of CannotRun; what is wanted instead of a BadValue
}

// A Problem is a kind of [StartError].
type Problem int

// The problems.
const (
	CannotRun Problem = iota
	NotUCI
	BadLevel
	BadOption
	BadValue
	NoChess960
)

func (e *StartError) Error() string {
	return fmt.Sprintf("match: %q %s", e.Engine, [...]string{
		CannotRun:  fmt.Sprint("cannot be run: ", e.Err),
		NotUCI:     "does not answer as a UCI engine",
		BadLevel:   "has no such level",
		BadOption:  fmt.Sprintf("has no option %q", e.Option),
		BadValue:   fmt.Sprintf("would ignore %q", e.Option),
		NoChess960: "does not play Chess960",
	}[e.Problem])
}

// A turn is what a player is told when it must move.
type turn struct {
	game    *chess.Game
	clock   chess.Clock
	control Control
}

// allowed returns the time that the mover has, before the margin. An engine stops
// when a fixed time is up, so its answer comes a little later.
func (t turn) allowed() time.Duration {
	if t.control.MoveTime > 0 {
		return t.control.MoveTime + t.control.MoveTime/10 + 10*time.Millisecond
	}
	return t.clock.Remaining(t.game.Turn())
}

// patience returns how long to wait for an engine that gives no sign of life.
func (t turn) patience() time.Duration {
	if t.control.timed() {
		return t.allowed() + t.control.Margin + lateness
	}
	const slowestNode = 10 * time.Microsecond
	return readyPatience + min(time.Duration(t.control.Nodes)*slowestNode, 15*time.Second)
}

// A reply is a move and, if the player gave it, its worth to the mover in centipawns.
type reply struct {
	move   chess.Move
	score  int
	scored bool
}

// A player plays one game at a time.
type player interface {
	newGame(ctx context.Context, random *rand.Rand) error
	move(ctx context.Context, t turn) (reply, error)
	close()
}

// builtIn reports whether the entrant plays in this process.
func (e Entrant) builtIn() bool {
	name, _, _ := strings.Cut(e.Engine, ":")
	return name == "robot" || e.Engine == "random"
}

// memoryMB estimates what one seat of the entrant takes.
func (e Entrant) memoryMB() int {
	const besideHash = 16
	value, _ := e.setting("hash")
	if hash, err := strconv.Atoi(value); err == nil && hash > 0 {
		return min(hash, math.MaxInt32>>10) + besideHash
	}
	if e.Engine == "random" {
		return 0
	}
	return fairHashMB + besideHash
}

func (m *Match) seat(ctx context.Context, e Entrant) (player, error) {
	name, level, leveled := strings.Cut(e.Engine, ":")
	switch {
	case !e.builtIn():
		return m.startEngine(ctx, e)
	case len(e.Options) > 0:
		return nil, &StartError{Engine: e.Engine, Problem: BadOption, Option: e.Options[0]}
	case name == "random":
		return &randomMover{}, nil
	case !leveled:
		return &ownRobot{strength: robot.MaxStrength}, nil
	}
	strength, err := robot.ParseStrength(level)
	if err != nil {
		return nil, &StartError{Engine: e.Engine, Problem: BadLevel}
	}
	return &ownRobot{strength: strength}, nil
}

// ownRobot is the project's robot, in this process.
type ownRobot struct {
	strength robot.Strength
	robot    *robot.Robot
}

func (p *ownRobot) newGame(_ context.Context, random *rand.Rand) (err error) {
	if p.robot, err = robot.NewWithStrength(p.strength, robot.Options{Rand: random, Now: time.Now}); err == nil {
		p.robot.Reset()
	}
	return err
}

func (p *ownRobot) move(ctx context.Context, t turn) (reply, error) {
	limits := robot.Limits{Nodes: t.control.Nodes, MoveTime: t.control.MoveTime}
	if t.control.Clock.Base > 0 {
		limits.Clock = &robot.Clock{Remaining: t.allowed(), Increment: t.control.Clock.Increment}
	}
	result, err := p.robot.Play(ctx, t.game, limits)
	return reply{result.Move(), int(result.Score), true}, err
}

func (p *ownRobot) close() {}

// randomMover plays any legal move: the floor of every rating scale.
type randomMover struct{ random *rand.Rand }

func (p *randomMover) newGame(_ context.Context, random *rand.Rand) error {
	p.random = random
	return nil
}

func (p *randomMover) move(_ context.Context, t turn) (reply, error) {
	moves := t.game.Position().LegalMoves()
	return reply{move: moves[p.random.IntN(len(moves))]}, nil
}

func (p *randomMover) close() {}
