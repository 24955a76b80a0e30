package match

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/cmd/game/internal/chessui/arena/uciclient"
	"example.com/game/pkg/chess"
)

// A worker plays games one after the other, with its own instance of each engine.
type worker struct {
	match   *Match
	players [2]player // nil until needed, and again after a forfeit
}

func (w *worker) close() {
	for i := range w.players {
		w.stop(i)
	}
}

func (w *worker) stop(engine int) {
	if p := w.players[engine]; p != nil {
		p.close()
		w.players[engine] = nil
	}
}

// source returns a random source that depends only on the seed and its purpose.
func (w *worker) source(purpose, number int) *rand.Rand {
	mixer := rand.NewPCG(w.match.Seed, uint64(purpose)<<32|uint64(number))
	return rand.New(rand.NewPCG(mixer.Uint64(), mixer.Uint64()))
}

func (w *worker) prepare(ctx context.Context, round int) (game *chess.Game, err error) {
	for i, engine := range w.match.Engines {
		if w.players[i] == nil {
			if w.players[i], err = w.match.start(ctx, engine); err != nil {
				return nil, err
			}
		}
		if w.players[i].newGame(ctx, w.source(1+i, round)) != nil {
			return nil, cmp.Or[error](ctx.Err(), notUCI.With(engine.Command))
		}
	}
	if openings := w.match.Openings; len(openings) > 0 {
		return openings[round/2%len(openings)].Clone(), nil
	}
	return opening(ctx, w.source(0, round/2), w.match.Chess960)
}

// play plays a round to its end. A draw is claimed as soon as it can be.
func (w *worker) play(ctx context.Context, round int) (stats.Outcome, error) {
	game, err := w.prepare(ctx, round)
	if err != nil {
		return stats.Outcome{}, err
	}
	o := stats.Outcome{Round: round, Game: game}
	next := turn{game, chess.NewClock(w.match.Control.Clock), w.match.Control}
	var judge adjudicator
	for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
		side := game.Turn()
		var r reply
		if r, o.Forfeit = w.takeTurn(ctx, &next, &o); ctx.Err() != nil {
			return stats.Outcome{}, ctx.Err()
		}
		if o.Forfeit == stats.NoForfeit {
			o.Adjudicated = w.match.Adjudicate && judge.observe(game, r)
			continue
		}
		o.ForfeitedBy = stats.EngineOf(round, side)
		w.stop(o.ForfeitedBy) // it may still be thinking
		forfeit := game.Resign
		if o.Forfeit == stats.Timeout {
			forfeit = game.Flag
		}
		if err := forfeit(side); err != nil {
			return stats.Outcome{}, err
		}
	}
	o.HalfPoints = stats.HalfPoints(round, game.State() == chess.WhiteWins, game.State() == chess.BlackWins)
	return o, nil
}

func (w *worker) takeTurn(ctx context.Context, next *turn, o *stats.Outcome) (reply, stats.Forfeit) {
	side, control := next.game.Turn(), next.control
	engine := stats.EngineOf(o.Round, side)
	start := time.Now()
	r, err := w.players[engine].move(ctx, *next)
	used, allowed := time.Since(start), next.allowed()
	o.TimeUsed[engine] += used
	switch name := w.match.Engines[engine].Command; {
	case errors.Is(err, errIgnoresNodes):
		w.match.warn(ignoresNodes.With(name, control.Nodes))
		return r, stats.Timeout
	case errors.Is(err, uciclient.ErrTimeout) && !control.Timed():
		w.match.warn(neverAnswers.With(name, control.Nodes))
		return r, stats.Timeout
	case errors.Is(err, uciclient.ErrTimeout), err == nil && control.Timed() && used > allowed+control.Margin:
		return r, stats.Timeout
	case err != nil:
		return r, stats.Crash
	case next.game.Play(r.move) != nil:
		return r, stats.IllegalMove
	case control.Timed() && used >= allowed:
		o.Overruns[engine]++
		used = allowed - 1
	}
	next.clock = next.clock.Spend(side, used).Press(side)
	return r, stats.NoForfeit
}
