package match

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/chessui/arena/uciclient"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// GracePeriod is how long after its time an engine is given up.
const GracePeriod = time.Second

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

// timeout returns how long to wait for an engine that gives no sign of life.
func (t turn) timeout() time.Duration {
	if t.control.Timed() {
		return t.allowed() + t.control.Margin + GracePeriod
	}
	const slowestNode = 10 * time.Microsecond
	return uciclient.ReadyTimeout + min(time.Duration(t.control.Nodes)*slowestNode, 15*time.Second)
}

// A reply is a move and, if the player gave it, its score for the mover in centipawns.
type reply struct {
	move     chess.Move
	score    int
	hasScore bool
}

// A player plays one game at a time.
type player interface {
	newGame(ctx context.Context, random *rand.Rand) error
	move(ctx context.Context, t turn) (reply, error)
	close()
}

func (m *Match) start(ctx context.Context, e Engine) (player, error) {
	name, level, hasLevel := strings.Cut(e.Command, ":")
	switch {
	case !e.BuiltIn():
		return m.startExternal(ctx, e)
	case len(e.Options) > 0:
		return nil, subcmd.Misuse(badOption.With(e.Command, e.Options[0]))
	case name == "random":
		return &randomMover{}, nil
	case !hasLevel:
		return &ownRobot{strength: robot.MaxStrength}, nil
	}
	strength, err := robot.ParseStrength(level)
	if err != nil {
		return nil, subcmd.Misuse(text.NotExpected.With(text.Excerpt(e.Command), levels))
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

// randomMover plays any legal move.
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
