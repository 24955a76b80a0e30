package robot

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/tablebase"
)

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
