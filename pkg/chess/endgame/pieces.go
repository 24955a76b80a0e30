package endgame

import (
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/tablebase"
)

// piecePurpose explains the moves of a side that wins with pieces.
func (a *analysis) piecePurpose() Reason {
	if a.best.Outcome != tablebase.Win || pieces(a.pos, a.us, chess.Pawn) != 0 {
		return Reason{}
	}
	// A move does some good if it is the quickest, or quicker than passing would be.
	passed, inCheck := a.pos.Pass()
	waiting := a.result(passed)
	waitingWins := inCheck == nil && waiting.Outcome == tablebase.Loss
	quickest := a.played.Plies == a.best.Plies
	if !quickest && waitingWins && waiting.Plies < a.played.Plies {
		return Reason{}
	}
	if p, ok := onlyPawn(a.pos, a.them); ok {
		return a.againstPawn(p, waitingWins)
	}
	before, now := kingArea(a.pos, a.them), kingArea(a.after, a.them)
	prey, shrinks := a.pos.King(a.them), now.Count() < before.Count()
	barred := core.KingAttacks(core.Square(prey)) & before &^ now
	switch line := barrier(a.pos, a.move); {
	case a.move.From == a.pos.King(a.us) && squaredDistance(a.move.To, prey) < squaredDistance(a.move.From, prey):
		return Reason{Term: Approaches, Piece: chess.King}
	case quickest && waitingWins && waiting.Plies < a.played.Plies && !a.after.InCheck():
		return Reason{Term: Waits}
	case shrinks && line != 0 && !isEdge(line):
		return Reason{Term: CutsOff, Squares: squaresOf(line)}
	case shrinks && a.after.InCheck() && hasOnly(a.pos, a.them) && now.Count() <= smallArea:
		return Reason{Term: DrivesBack, Squares: squaresOf(now)}
	case shrinks && !a.after.InCheck() && now.Count() <= smallArea:
		return Reason{Term: Confines, Squares: squaresOf(now)}
	case barred != 0 && !a.after.InCheck() && hasOnly(a.pos, a.them):
		return Reason{Term: Bars, Squares: squaresOf(barred)}
	}
	return Reason{}
}

// isEdge reports whether nothing lies beyond a file or a rank.
func isEdge(line core.Bitboard) bool {
	return line == fileOf(chess.A1) || line == rankOf(chess.A1) || line == fileOf(chess.H8) || line == rankOf(chess.H8)
}

// smallArea is the most squares that a king can have and be called confined.
const smallArea = 30
