package match

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"

	"example.com/game/cmd/game/internal/chessui/arena/uciclient"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

const defaultHashMB = 16

var errIgnoresNodes = fmt.Errorf("%w, and searches past its limit of nodes", uciclient.ErrTimeout)

// external is a player in another process.
type external struct{ *uciclient.Engine }

func (m *Match) startExternal(ctx context.Context, engine Engine) (player, error) {
	client, err := uciclient.Start(ctx, engine.Command)
	if err == nil {
		if err = m.configure(ctx, client, engine); err == nil {
			return external{client}, nil
		}
		client.Close()
	}
	switch {
	case errors.Is(err, uciclient.ErrExited), errors.Is(err, uciclient.ErrTimeout):
		return nil, notUCI.With(engine.Command)
	case client != nil, ctx.Err() != nil:
		return nil, err
	case errors.Is(err, exec.ErrNotFound), strings.TrimSpace(engine.Command) == "":
		err = noProgram
	}
	return nil, cannotRun.With(engine.Command, text.Cause(err))
}

// configure sets an engine's options. For a fair match its book and pondering are
// off and it has one thread and 16 MB, unless the user says otherwise.
func (m *Match) configure(ctx context.Context, client *uciclient.Engine, engine Engine) error {
	for _, setting := range []string{"OwnBook=false", "Ponder=false", "Threads=1", fmt.Sprint("Hash=", defaultHashMB)} {
		_ = client.SetOption(setting) // it need not have them
	}
	for _, setting := range engine.Options {
		if err := client.SetOption(setting); errors.Is(err, uciclient.ErrNoSuchOption) {
			return subcmd.Misuse(badOption.With(engine.Command, setting))
		} else if err != nil {
			return subcmd.Misuse(badValue.With(engine.Command, setting, text.Cause(err)))
		}
	}
	if m.needsChess960() && client.SetOption("UCI_Chess960=true") != nil {
		return noChess960.With(engine.Command)
	}
	if _, rated := engine.option("uci_elo"); rated && client.Option("UCI_LimitStrength") == "false" {
		m.warn(eloIgnored.With(engine.Command))
	}
	complaints, err := client.Ready(ctx)
	for _, complaint := range complaints {
		m.warn(engineSays.With(engine.Command, complaint))
	}
	return err
}

func (e external) newGame(ctx context.Context, _ *rand.Rand) error { return e.NewGame(ctx) }

func (e external) move(ctx context.Context, t turn) (r reply, err error) {
	limits := uciclient.Limits{MoveTime: t.control.MoveTime, Nodes: t.control.Nodes}
	if t.control.Clock.Base > 0 {
		limits.White, limits.Black = t.clock.Remaining(chess.White), t.clock.Remaining(chess.Black)
		limits.Increment = t.control.Clock.Increment
	}
	timer, overshot := uciclient.Timer{Limit: t.timeout()}, false
	r.move, err = e.BestMove(ctx, t.game, limits, &timer, func(info uciclient.Info) {
		if info.HasScore {
			r.score, r.hasScore = info.Score, true
		}
		switch {
		case t.control.Timed() || info.Nodes == 0:
		case info.Nodes > 2*t.control.Nodes+100_000: // some engines do finish a depth before they stop
			timer.Limit, overshot = min(timer.Limit, timer.Elapsed+3*GracePeriod), true
		case info.Nodes < t.control.Nodes: // it is at work, and its next depth may take a while
			timer.Limit = max(timer.Limit, 4*timer.Elapsed)
		}
	})
	if overshot && errors.Is(err, uciclient.ErrTimeout) {
		err = errIgnoresNodes
	}
	return r, err
}

func (e external) close() { e.Close() }
