package eval

import "example.com/game/pkg/chess/internal/core"

// wonEnding is added to the material against a lone king. It is enough for the
// search to trade down to that, and too little to give a piece away for it.
const wonEnding = 300

// againstLoneKing judges, for the strong side, the endings that need technique.
func againstLoneKing(pos *core.Position, strong core.Color) (score int, known bool) {
	switch {
	case canForceMate(pos):
		return mopUp(pos, strong), true
	case pos.ByRole(core.Pawn) == 0, holdsCorner(pos, strong):
		return 0, true
	}
	return 0, false
}

// canForceMate reports whether the pieces on the board mate a lone king.
func canForceMate(pos *core.Position) bool {
	bishops := pos.ByRole(core.Bishop)
	return pos.ByRole(core.Queen)|pos.ByRole(core.Rook) != 0 ||
		bishops != 0 && pos.ByRole(core.Knight) != 0 ||
		bishops&core.DarkSquares != 0 && bishops&^core.DarkSquares != 0 ||
		pos.ByRole(core.Knight).Count() > 2
}

// holdsCorner reports whether the lone king stands, or is about to stand, in
// front of rook pawns that no piece can help through.
func holdsCorner(pos *core.Position, strong core.Color) bool {
	pawns := pos.ByRole(core.Pawn)
	if pawns&^core.FileA != 0 && pawns&^core.FileH != 0 || pos.ByRole(core.Knight) != 0 {
		return false
	}
	corner := promotionSquare(strong, pawns.First())
	reach := pos.King(strong.Other()).Bit()
	if pos.Turn() != strong {
		for b := core.KingAttacks(reach.First()); b != 0; b &= b - 1 {
			if pos.AttackersTo(b.First(), pos.Occupied())&pos.ByColor(strong) == 0 {
				reach |= b & -b
			}
		}
	}
	return pos.ByRole(core.Bishop)&shadeOf(corner) == 0 && reach&(core.KingAttacks(corner)|corner.Bit()) != 0
}

// mopUp rewards driving the lone king to a corner and following it there.
func mopUp(pos *core.Position, strong core.Color) int {
	strongKing, loneKing := pos.King(strong), pos.King(strong.Other())
	score := wonEnding + 100*force(pos, strong) - 12*taxiDistance(strongKing, loneKing)
	for b := pos.ByRole(core.Pawn); b != 0; b &= b - 1 {
		score += 100 + 10*rankOf(strong, b.First())
	}
	bishops := pos.ByRole(core.Bishop)
	if bishops.Count() == 1 && pos.ByRole(core.Queen)|pos.ByRole(core.Rook) == 0 {
		// Bishop and knight mate only in a corner of the bishop's colour.
		if bishops&core.DarkSquares == 0 {
			loneKing ^= 7
		}
		return score + 60*abs(7-loneKing.File()-loneKing.Rank())
	}
	file, rank := fromEdge(loneKing.File()), fromEdge(loneKing.Rank())
	return score - 20*(file+rank) - 20*min(file, rank)
}

// force counts a side's pieces, in pawns.
func force(pos *core.Position, c core.Color) int {
	minors := pos.Pieces(c, core.Knight) | pos.Pieces(c, core.Bishop)
	return 3*minors.Count() + 5*pos.Pieces(c, core.Rook).Count() + 9*pos.Pieces(c, core.Queen).Count()
}

// withoutPawns returns what is left of a score if the leader has no pawn to promote.
func withoutPawns(pos *core.Position, leader core.Color, score int) int {
	ours, theirs := force(pos, leader), force(pos, leader.Other())
	switch {
	case ours <= 3, ours == 6 && pos.Pieces(leader, core.Knight).Several():
		return 0
	case ours-theirs <= 3:
		return score / 6
	}
	return score
}

func promotionSquare(us core.Color, sq core.Square) core.Square {
	return sq&7 | core.Square(us.Other())*56
}

// shadeOf returns the squares of the same colour as sq.
func shadeOf(sq core.Square) core.Bitboard {
	if core.DarkSquares.Has(sq) {
		return core.DarkSquares
	}
	return ^core.DarkSquares
}

// rankOf counts from 0 on our own back rank.
func rankOf(us core.Color, sq core.Square) int { return sq.Rank() ^ 7*int(us) }

func taxiDistance(a, b core.Square) int { return abs(a.File()-b.File()) + abs(a.Rank()-b.Rank()) }

func fromEdge(fileOrRank int) int { return min(fileOrRank, 7-fileOrRank) }

func abs(n int) int { return max(n, -n) }
