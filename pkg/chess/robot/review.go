package robot

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/tablebase"
)

const (
	reviewNodes    = 20_000  // for each position
	recheckNodes   = 70_000  // for a move that seems worse than the best
	refuteNodes    = 180_000 // for the line of a mistake
	betterNodes    = 90_000  // for the line of the better move
	extensionNodes = 5000    // to carry on a line that was cut short

	// A game is reviewed in batches of so many half-moves, each with an empty
	// table, so the verdicts do not depend on which thread takes which.
	batchPlies  = 8
	batchHashMB = 4
)

// Review judges every move of a game at full strength, and returns one verdict
// for each half-move. MoveTime, Depth and Nodes limit the search of each
// position, and the other limits are ignored. With none, a game of forty moves
// takes a few seconds. [Options.Threads] share the moves and the memory out; with
// the usual memory and no limit of time, the verdicts are always the same.
func (r *Robot) Review(ctx context.Context, game *chess.Game, limits Limits) ([]Verdict, error) {
	return r.ReviewWithProgress(ctx, game, limits, nil)
}

// ReviewWithProgress is like [Robot.Review]. It calls progress, if it is not nil,
// from the calling goroutine each time one more half-move has been judged.
func (r *Robot) ReviewWithProgress(ctx context.Context, game *chess.Game, limits Limits, progress func(done, total int)) ([]Verdict, error) {
	return r.review(ctx, game, []chess.Color{chess.White, chess.Black}, limits, progress)
}

// ReviewSide is like [Robot.ReviewWithProgress] for the moves of one side, in half
// the time. The other side's verdicts hold only their position and their move.
func (r *Robot) ReviewSide(ctx context.Context, game *chess.Game, side chess.Color, limits Limits, progress func(done, total int)) ([]Verdict, error) {
	return r.review(ctx, game, []chess.Color{side}, limits, progress)
}

func (r *Robot) review(ctx context.Context, game *chess.Game, sides []chess.Color, limits Limits, progress func(done, total int)) ([]Verdict, error) {
	if game == nil {
		return nil, nil
	}
	if limits.MoveTime > 0 && r.options.Now == nil {
		return nil, ErrNoClock
	}
	tables := r.solveEndings(ctx, game)
	moves := game.Moves()
	job := review{game.Positions(), moves, sides, limits, make([]Verdict, len(moves)), make(chan struct{}, len(moves))}
	batches := make(chan int, len(moves))
	for first := 0; first < len(moves); first += batchPlies {
		batches <- first
	}
	close(batches)

	var workers sync.WaitGroup
	threads := max(r.options.Threads, 1)
	options := Options{HashMB: max(r.options.HashMB/threads, batchHashMB), Now: r.options.Now}
	for range min(threads, len(batches)) {
		workers.Go(func() {
			judge := Robot{options: options, tables: tables}
			for first := range batches {
				job.judgeBatch(ctx, &judge, first)
			}
		})
	}
	for done := 0; done < len(moves) && ctx.Err() == nil; {
		select {
		case <-job.judged:
			if done++; progress != nil {
				progress(done, len(moves))
			}
		case <-ctx.Done():
		}
	}
	workers.Wait()
	judge := Robot{options: options, tables: tables}
	for i := len(moves) - 2; i >= 0 && len(sides) > 1 && ctx.Err() == nil; i-- {
		job.propagateMate(ctx, &judge, i)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return job.verdicts, nil
}

// solveEndings has the tables that a game needs solved by the calling goroutine,
// which is the one that may show progress. It returns them for the other threads.
func (r *Robot) solveEndings(ctx context.Context, game *chess.Game) *tablebase.Tablebase {
	if r.tables == nil {
		return nil
	}
	for _, pos := range game.Positions() {
		if tablebase.Covers(pos) {
			_, _ = r.tables.Moves(ctx, pos) // a position with no table is searched
		}
	}
	return r.tables.WithProgress(func(tablebase.Progress) {})
}

// A review is the work that the threads share.
type review struct {
	positions []chess.Position
	moves     []chess.Move
	sides     []chess.Color // whose moves are judged
	limits    Limits
	verdicts  []Verdict
	judged    chan struct{} // one for each verdict
}

// judgeBatch goes backwards, so that each search finds in the table what the game led to.
func (job *review) judgeBatch(ctx context.Context, judge *Robot, first int) {
	if ctx.Err() == nil {
		judge.Reset()
	}
	for i := min(first+batchPlies, len(job.moves)) - 1; i >= first && ctx.Err() == nil; i-- {
		if pos := job.positions[i]; slices.Contains(job.sides, pos.Turn()) {
			// No later move shows what is wrong with the last, on which a player often resigns.
			suspect := i == len(job.moves)-1 && len(job.positions[i+1].LegalMoves()) > 0
			// The move is legal and the clock is there: only ctx can make it fail.
			job.verdicts[i], _ = judge.judge(ctx, job.positions[:i+1], job.moves[i], job.limits, suspect)
		} else {
			line := Line{Moves: job.moves[i : i+1 : i+1]}
			job.verdicts[i] = Verdict{Position: pos, Played: line, Best: line}
		}
		job.judged <- struct{}{}
	}
}

// propagateMate corrects a verdict with a mate that the search of the next position
// found, looking one move further.
func (job *review) propagateMate(ctx context.Context, judge *Robot, i int) {
	v, reply := &job.verdicts[i], job.verdicts[i+1].Best
	moves, mate := reply.Score.Mate()
	if !mate || reply.Move() == (chess.Move{}) || v.Played.Move() == (chess.Move{}) {
		return
	}
	score := -reply.Score + Score(cmp.Compare(moves, 0)) // a half-move further from the mate
	if max(score, -score) <= max(v.Played.Score, -v.Played.Score) {
		return
	}
	v.Played = Line{append([]chess.Move{v.Played.Move()}, reply.Moves...), score}
	if v.Played.Move() == v.Best.Move() {
		v.Best = v.Played
		searches := searchLimits(job.limits)
		others := searches[len(searches)-1] // a short one would miss that they are mated too
		others.Moves = v.alternatives()
		if score < 0 && len(others.Moves) > 0 {
			found, _ := judge.searchAfter(ctx, job.positions[:i+1], others) // as in judgeBatch
			v.Best = found.Line
		}
	}
	judge.checkEscape(ctx, job.positions[:i+1], v)
	v.grade()
}
