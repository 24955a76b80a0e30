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

func (r reviewer) judge(ctx context.Context, game *chess.Game) ([]robot.Verdict, error) {
	return r.judgeShowing(ctx, game, func(percent int) text.Message { return reviewing.With(percent) })
}

func (r reviewer) judgeShowing(ctx context.Context, game *chess.Game, progress func(percent int) text.Message) ([]robot.Verdict, error) {
	defer r.console.EndProgress()
	tables, cache := tablecache.Tables(r.console), cacheFileOf(game, r.limits, r.options.HashMB)
	if verdicts, ok := cache.load(game); ok {
		for _, v := range verdicts {
			if v.Grade != robot.Good && tablebase.Covers(v.Position) {
				_, _ = tables.Moves(ctx, v.Position) // the words of an ending need its table at hand
			}
		}
		return verdicts, ctx.Err()
	}
	judge, err := robot.New(r.options)
	if err != nil {
		return nil, err
	}
	judge.UseTables(tables)
	r.console.Progress(progress(0))
	verdicts, err := judge.ReviewWithProgress(ctx, game, r.limits, func(done, total int) { r.console.Progress(progress(100 * done / total)) })
	if err == nil && len(verdicts) > 0 {
		cache.save(verdicts)
	}
	return verdicts, err
}
