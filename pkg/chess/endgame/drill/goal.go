package drill

import (
	"context"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/tablebase"
)

// fiftyMoves is the number of half-moves with no capture or pawn move that draws.
const fiftyMoves = 100

func count(pos chess.Position, c chess.Color, roles ...chess.Role) (n int) {
	for _, role := range roles {
		n += (*core.Position)(&pos).Pieces(core.Color(c), core.Role(role)).Count()
	}
	return n
}

func isLoneKing(pos chess.Position, c chess.Color) bool {
	return (*core.Position)(&pos).ByColor(core.Color(c)).Count() == 1
}

func (e *Exercise) stateNow() State {
	pos := e.Position()
	mated := pos.InCheck() && len(pos.LegalMoves()) == 0
	drawn := !mated && (isOver(pos) || pos.HalfmoveClock() >= fiftyMoves)
	switch {
	case mated && (pos.Turn() != e.side || e.goal == Resist):
		return Reached
	case mated, drawn && e.goal <= Win:
		return Failed
	case drawn, e.goal == Win && e.converted():
		return Reached
	case e.goal == Hold && (e.Played() >= HoldMoves || e.timesSeen(pos) >= 3 || e.equalized()):
		return Reached
	}
	return Playing
}

// converted reports whether the learner's move has left a simple mate: a queen or a
// rook against the lone king, or a new queen against the rook.
func (e *Exercise) converted() bool {
	pos, them := e.Position(), e.side.Other()
	if isLoneKing(pos, them) {
		return count(pos, e.side, chess.Queen, chess.Rook) > 0
	}
	if count(pos, e.side, chess.Queen) == 0 || count(pos, e.side, chess.Rook) == 0 || pos.Turn() != them {
		return false
	}
	for _, m := range pos.LegalMoves() {
		if pos.Captured(m).Role != chess.NoRole {
			return false
		}
	}
	return true
}

// equalized reports whether the learner's move has taken a pawn or promoted one,
// and so left nothing to hold against.
func (e *Exercise) equalized() bool {
	before, m := e.positions[len(e.moves)-1], e.moves[len(e.moves)-1]
	return before.Turn() == e.side && (m.Promotion != chess.NoRole || before.Captured(m).Role == chess.Pawn)
}

// converts reports whether a move changes the material.
func converts(pos chess.Position, m chess.Move) bool {
	return m.Promotion != chess.NoRole || pos.Captured(m).Role != chess.NoRole
}

func (e *Exercise) timesSeen(pos chess.Position) (n int) {
	for i := range e.positions {
		if (*core.Position)(&e.positions[i]).Repeats((*core.Position)(&pos)) {
			n++
		}
	}
	return n
}

// A Score compares the learner's moves with perfect play. All are counted in moves.
type Score struct {
	Played int
	// Left is the simple mate that was not played out.
	Left int
	// Best is what Played and Left come to with perfect play: the fewest for a win, the
	// most for a loss, and 0 for a draw.
	Best int
	// Exact is false where Best is only what following the hints takes.
	Exact bool
}

// Score returns the comparison, for an exercise whose goal is reached.
func (e *Exercise) Score(ctx context.Context) (Score, error) {
	score := Score{Played: e.Played(), Exact: tablebase.Covers(e.Start())}
	if e.goal == Hold {
		return score, nil
	}
	if !score.Exact {
		model, err := e.followHints(ctx)
		score.Best = model
		return score, err
	}
	first, err := e.tables.Probe(ctx, e.Start())
	if err != nil {
		return score, err
	}
	if score.Best = first.Plies / 2; e.Start().Turn() == e.side {
		score.Best = first.MateIn()
	}
	last, err := e.tables.Probe(ctx, e.Position())
	score.Left = last.MateIn()
	return score, err
}

// followHints returns how many moves the hints take to reach the goal, or 0 if they do not.
func (e *Exercise) followHints(ctx context.Context) (int, error) {
	model, err := New(ctx, e.tables, e.Start(), e.side, e.goal)
	for err == nil && model.state == Playing {
		var m chess.Move
		if m, _, err = model.Hint(ctx); err == nil {
			if model.push(m); model.state == Playing {
				err = model.answer(ctx)
			}
		}
	}
	if err != nil || model.state != Reached {
		return 0, err
	}
	return model.Played(), nil
}
