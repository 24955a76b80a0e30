package search

import "example.com/game/pkg/chess/internal/core"

// threats are the squares where the side to move risks a piece to a cheaper one.
type threats struct {
	minors core.Bitboard // a knight or a bishop, to a pawn
	majors core.Bitboard // a rook or the queen, to a pawn, a knight or a bishop
}

func threatsTo(pos *core.Position) threats {
	them := pos.Turn().Other()
	beside := pos.Pieces(them, core.Pawn).Beside()
	byPawns := beside << 8
	if them == core.Black {
		byPawns = beside >> 8
	}
	t := threats{byPawns, byPawns}
	for b := pos.Pieces(them, core.Knight); b != 0; b &= b - 1 {
		t.majors |= core.KnightAttacks(b.First())
	}
	for b := pos.Pieces(them, core.Bishop); b != 0; b &= b - 1 {
		t.majors |= core.BishopAttacks(b.First(), pos.Occupied())
	}
	return t
}

// byRole returns the squares that each role should avoid.
func (t threats) byRole() [8]core.Bitboard {
	return [8]core.Bitboard{core.Knight: t.minors, core.Bishop: t.minors, core.Rook: t.majors, core.Queen: t.majors}
}

// hit reports whether a piece of the side to move stands on such a square.
func (t threats) hit(pos *core.Position) bool {
	majors := pos.ByRole(core.Rook) | pos.ByRole(core.Queen)
	return pos.ByColor(pos.Turn())&(t.majors&majors|t.minors&^pos.ByRole(core.Pawn)) != 0
}

// attackingSquares returns, by role, where a piece of the side to move would attack a dearer one.
func attackingSquares(pos *core.Position) (squares [8]core.Bitboard) {
	enemies, queens := pos.ByColor(pos.Turn().Other()), pos.ByRole(core.Queen)
	beside := (enemies &^ pos.ByRole(core.Pawn)).Beside()
	squares[core.Pawn] = beside >> 8
	if pos.Turn() == core.Black {
		squares[core.Pawn] = beside << 8
	}
	for b := enemies & (pos.ByRole(core.Rook) | queens); b != 0; b &= b - 1 {
		squares[core.Knight] |= core.KnightAttacks(b.First())
		squares[core.Bishop] |= core.BishopAttacks(b.First(), pos.Occupied())
	}
	for b := enemies & queens; b != 0; b &= b - 1 {
		squares[core.Rook] |= core.RookAttacks(b.First(), pos.Occupied())
	}
	return squares
}
