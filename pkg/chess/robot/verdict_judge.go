package robot

import (
	"context"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/board"
	"example.com/game/pkg/chess/internal/material"
	"example.com/game/pkg/chess/mate"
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

// judge searches longer the worse a move seems. A suspect one gets every search.
func (r *Robot) judge(ctx context.Context, positions []chess.Position, played chess.Move, limits Limits, suspect bool) (v Verdict, err error) {
	searches := searchLimits(limits)
	for _, each := range searches {
		if v, err = r.compare(ctx, positions, played, each); err != nil || v.Grade == Good && !suspect {
			return v, err
		}
	}
	if len(searches) > 1 && (v.Grade >= Mistake || suspect) && played != (chess.Move{}) {
		r.confirm(ctx, positions, &v)
	}
	if v.Grade != Good {
		v.Played, v.Best = r.extend(ctx, positions, v.Played), r.extend(ctx, positions, v.Best)
		v.Played.preferQueens()
		v.Best.preferQueens()
	}
	return v, ctx.Err()
}

// confirm gives each of a verdict's two moves a search of its own. The coach reads
// their lines far ahead, where a search of all the moves has hardly looked.
func (r *Robot) confirm(ctx context.Context, positions []chess.Position, v *Verdict) {
	seemedBest := v.Best.Move() == v.Played.Move()
	r.deepen(ctx, positions, &v.Played, refuteNodes, v.Played.Move())
	switch others := v.alternatives(); {
	case !seemedBest:
		r.deepen(ctx, positions, &v.Best, betterNodes, v.Best.Move())
	case len(others) > 0 && v.Loss() >= leastLoss[Inaccuracy]:
		r.deepen(ctx, positions, &v.Best, betterNodes, others...)
	default:
		v.Best = v.Played
	}
	r.checkEscape(ctx, positions, v)
	v.grade()
}

// deepen replaces a line by the best of some moves, unless ctx ends the search.
func (r *Robot) deepen(ctx context.Context, positions []chess.Position, line *Line, nodes int64, moves ...chess.Move) {
	if found, err := r.searchAfter(ctx, positions, Limits{Nodes: nodes, Moves: moves}); err == nil {
		*line = found.Line
	}
}

// checkEscape corrects a better move that only seems to escape the mate which the move
// played allows. The search may miss a quiet mate, and a move is not better for hiding one.
func (r *Robot) checkEscape(ctx context.Context, positions []chess.Position, v *Verdict) {
	if moves, _ := v.Played.Score.Mate(); moves >= 0 || v.Best.Score <= v.Played.Score {
		return
	}
	if refuted, ok := matedAfter(ctx, v.Position, v.Best.Move()); ok {
		v.Best = refuted
		if defence, err := mate.Defend(ctx, v.Position, shortMate); err == nil && defence.Escapes {
			r.deepen(ctx, positions, &v.Best, betterNodes, defence.Move)
		}
	}
}

// matedAfter returns the line of a move that is proved to allow a short mate.
func matedAfter(ctx context.Context, pos chess.Position, m chess.Move) (_ Line, ok bool) {
	moves, _ := mate.Find(ctx, board.After(pos, m), shortMate) // none if ctx has ended
	return Line{append([]chess.Move{m}, moves...), MateIn(-(len(moves) + 1) / 2)}, moves != nil
}

// alternatives returns the moves that were not played.
func (v Verdict) alternatives() []chess.Move {
	return slices.DeleteFunc(v.Position.LegalMoves(), func(m chess.Move) bool { return m == v.Played.Move() })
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

// searchAfter returns what the last whole depth found. A search that stops within a
// depth may know only a bound of its score, and a line that does not lead to it.
func (r *Robot) searchAfter(ctx context.Context, positions []chess.Position, limits Limits) (Result, error) {
	var whole Result
	limits.Progress = func(found Result) { whole = found }
	request := requestAfter(positions, limits)
	request.Thorough, request.Solo = true, true
	found, err := r.search(ctx, request, limits)
	if len(whole.Moves) > 0 {
		found = whole
	}
	return found, err
}

// extend carries a line on until its outcome shows. A search that is shallow, or
// finds its answer in the table, leaves it short.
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

// preferQueens makes a queen of a pawn that is taken as it promotes. The search sees
// no difference there, but a reader would look for one.
func (l Line) preferQueens() {
	for i := 1; i+1 < len(l.Moves); i++ {
		if l.Moves[i].Promotion != chess.NoRole && l.Moves[i+1].To == l.Moves[i].To {
			l.Moves[i].Promotion = chess.Queen
		}
	}
}
