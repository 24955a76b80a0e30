package robot

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/tablebase"
)

const (
	reviewNodes    = 50_000  // for each position
	recheckNodes   = 200_000 // for a move that seems a mistake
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
	if game == nil {
		return nil, nil
	}
	if limits.MoveTime > 0 && r.options.Now == nil {
		return nil, ErrNoClock
	}
	tables := r.solveEndings(ctx, game)
	moves := game.Moves()
	job := review{game.Positions(), moves, limits, make([]Verdict, len(moves)), make(chan struct{}, len(moves))}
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
	for i := len(moves) - 2; i >= 0 && ctx.Err() == nil; i-- {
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
		// No later move shows what is wrong with the last, on which a player often resigns.
		recheck := i == len(job.moves)-1 && len(job.positions[i+1].LegalMoves()) > 0
		// The move is legal and the clock is there: only ctx can make it fail.
		job.verdicts[i], _ = judge.judge(ctx, job.positions[:i+1], job.moves[i], job.limits, recheck)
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
		others := searchLimits(job.limits)[0]
		others.Moves = slices.DeleteFunc(v.Position.LegalMoves(), func(m chess.Move) bool { return m == job.moves[i] })
		if score < 0 && len(others.Moves) > 0 {
			found, _ := judge.searchAfter(ctx, job.positions[:i+1], others) // as in judgeBatch
			v.Best = found.Line
		}
	}
	v.grade()
}

// Judge gives the verdict that a review would on a move that could be played now.
// If the move is illegal, the error is a [*chess.MoveError].
func (r *Robot) Judge(ctx context.Context, game *chess.Game, move chess.Move, limits Limits) (Verdict, error) {
	if game == nil {
		game = chess.NewGame()
	}
	if err := game.Position().Validate(move); err != nil {
		return Verdict{}, err
	}
	return r.judge(ctx, game.Positions(), move, limits, false)
}

// judge searches a second time if the move seems a mistake, or if recheck says so.
func (r *Robot) judge(ctx context.Context, positions []chess.Position, played chess.Move, limits Limits, recheck bool) (v Verdict, err error) {
	for _, each := range searchLimits(limits) {
		if v, err = r.compare(ctx, positions, played, each); err != nil || v.Grade == Good && !recheck {
			return v, err
		}
	}
	if v.Grade == Good {
		return v, nil
	}
	v.Played, v.Best = r.extend(ctx, positions, v.Played), r.extend(ctx, positions, v.Best)
	return v, ctx.Err()
}

// searchLimits returns the limits of a first search of a move and, by default, of a second.
func searchLimits(limits Limits) []Limits {
	if limits.MoveTime <= 0 && limits.Depth <= 0 && limits.Nodes <= 0 {
		return []Limits{{Nodes: reviewNodes}, {Nodes: recheckNodes}}
	}
	if limits.Depth == 1 {
		limits.Depth++ // a move is judged by its answer
	}
	return []Limits{{MoveTime: limits.MoveTime, Depth: limits.Depth, Nodes: limits.Nodes}}
}

// compare searches for the best move, then looks at the one played.
func (r *Robot) compare(ctx context.Context, positions []chess.Position, played chess.Move, limits Limits) (Verdict, error) {
	best, err := r.searchAfter(ctx, positions, limits)
	v := Verdict{Position: positions[len(positions)-1], Played: best.Line, Best: best.Line}
	if played == (chess.Move{}) { // a record may pass, which is nobody's mistake
		v.Played = Line{[]chess.Move{played}, best.Score}
		v.Best = v.Played
		return v, ctx.Err()
	}
	if err != nil || best.Move() == played {
		return v, err
	}
	// Scores compare fairly only at the same depth.
	limits.Moves, limits.Depth = []chess.Move{played}, max(2, best.Depth)
	actual, err := r.searchAfter(ctx, positions, limits)
	v.Played = actual.Line
	v.grade()
	return v, err
}

func (r *Robot) searchAfter(ctx context.Context, positions []chess.Position, limits Limits) (Result, error) {
	request := requestAfter(positions, limits)
	request.Thorough, request.Solo = true, true
	return r.search(ctx, request, limits)
}

// extend carries a line on until its outcome shows. A search that stops halfway
// through a depth, or finds its answer in the table, leaves it short.
func (r *Robot) extend(ctx context.Context, positions []chess.Position, line Line) Line {
	if !tablebase.Covers(positions[len(positions)-1]) { // no table is solved for the end of a line
		r = &Robot{options: r.options, engine: r.engine}
	}
	positions = slices.Clone(positions)
	for next := line.Moves; len(line.Moves) < material.Horizon; line.Moves = slices.Concat(line.Moves, next) {
		for _, m := range next {
			pos, _ := positions[len(positions)-1].Play(m)
			positions = append(positions, pos)
		}
		found, err := r.searchAfter(ctx, positions, Limits{Nodes: extensionNodes})
		if err != nil {
			break
		}
		next = found.Moves
	}
	return line
}
