package review

import (
	"context"
	"runtime"

	"example.com/game/cmd/game/internal/chessui/tablecache"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/tablebase"
)

// A reviewer has the robot judge games, with a progress line. It judges none twice.
type reviewer struct {
	console *console.Console
	options robot.Options
	limits  robot.Limits
}

func newReviewer(c *console.Console) reviewer {
	return reviewer{console: c, options: robot.Options{Threads: reviewThreads()}}
}

func reviewThreads() int { return min(runtime.GOMAXPROCS(0), 8) }

// A progress is the line to show for a percentage.
type progress func(percent int) text.Message

func (r reviewer) judge(ctx context.Context, game *chess.Game) ([]robot.Verdict, error) {
	return r.judgeBoth(ctx, game, func(percent int) text.Message { return reviewing.With(percent) })
}

// judgeBoth judges every move. If one side's are known, it only adds the other's.
func (r reviewer) judgeBoth(ctx context.Context, game *chess.Game, show progress) ([]robot.Verdict, error) {
	if verdicts, ok := r.cached(ctx, game); ok {
		return verdicts, ctx.Err()
	}
	for _, side := range []chess.Color{chess.White, chess.Black} {
		if verdicts, ok := r.cached(ctx, game, side); ok {
			others, err := r.judgeSide(ctx, game, side.Other(), show)
			for i, v := range others {
				if v.Position.Turn() != side {
					verdicts[i] = v
				}
			}
			return verdicts, err
		}
	}
	return r.search(ctx, game, show)
}

// judgeSide judges at least the moves of one side.
func (r reviewer) judgeSide(ctx context.Context, game *chess.Game, side chess.Color, show progress) ([]robot.Verdict, error) {
	for _, only := range [][]chess.Color{{side}, nil} {
		if verdicts, ok := r.cached(ctx, game, only...); ok {
			return verdicts, ctx.Err()
		}
	}
	return r.search(ctx, game, show, side)
}

// cached returns the known verdicts of a whole game, or of only one side.
func (r reviewer) cached(ctx context.Context, game *chess.Game, only ...chess.Color) ([]robot.Verdict, bool) {
	verdicts, ok := cacheFileOf(game, r.limits, r.options.HashMB, only...).load(game)
	for _, v := range verdicts {
		if ok && v.Grade != robot.Good && tablebase.Covers(v.Position) {
			_, _ = tablecache.Tables(r.console).Moves(ctx, v.Position) // the words of an ending need its table at hand
		}
	}
	return verdicts, ok
}

func (r reviewer) search(ctx context.Context, game *chess.Game, show progress, only ...chess.Color) (verdicts []robot.Verdict, err error) {
	judge, err := robot.New(r.options)
	if err != nil {
		return nil, err
	}
	judge.UseTables(tablecache.Tables(r.console))
	defer r.console.EndProgress()
	r.console.Progress(show(0))
	step := func(done, total int) { r.console.Progress(show(100 * done / total)) }
	if len(only) > 0 {
		verdicts, err = judge.ReviewSide(ctx, game, only[0], r.limits, step)
	} else {
		verdicts, err = judge.ReviewWithProgress(ctx, game, r.limits, step)
	}
	if err == nil && len(verdicts) > 0 {
		cacheFileOf(game, r.limits, r.options.HashMB, only...).save(verdicts)
	}
	return verdicts, err
}
