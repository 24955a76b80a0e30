package eval

import "example.com/game/pkg/chess/internal/core"

// wonEnding lifts a certain win above any ordinary advantage, so that the
// search simplifies towards it.
const wonEnding = 2000

// knownEnding judges, from White's side, the endings against a lone king that
// need technique rather than weights.
func knownEnding(pos *core.Position) (score int, known bool) {
	strong := core.White
	switch {
	case !pos.ByColor(core.White).Several():
		strong = core.Black
	case pos.ByColor(core.Black).Several():
		return 0, false
	}
	switch {
	case canForceMate(pos):
		return mopUp(pos, strong) * sign(strong), true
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

// holdsCorner reports whether the lone king stands in front of rook pawns that
// no piece can help through.
func holdsCorner(pos *core.Position, strong core.Color) bool {
	pawns := pos.ByRole(core.Pawn)
	if pawns&^core.FileA != 0 && pawns&^core.FileH != 0 || pos.ByRole(core.Knight) != 0 {
		return false
	}
	corner := promotionSquare(strong, pawns.First())
	return pos.ByRole(core.Bishop)&shadeOf(corner) == 0 && distance(pos.King(strong.Other()), corner) <= 1
}

// mopUp rewards driving the lone king to a corner and following it there.
func mopUp(pos *core.Position, strong core.Color) int {
	hunter, prey := pos.King(strong), pos.King(strong.Other())
	score := wonEnding + 100*force(pos, strong) - 12*taxiDistance(hunter, prey)
	for b := pos.ByRole(core.Pawn); b != 0; b &= b - 1 {
		score += 100 + 10*rankOf(strong, b.First())
	}
	bishops := pos.ByRole(core.Bishop)
	if bishops.Count() == 1 && pos.ByRole(core.Queen)|pos.ByRole(core.Rook) == 0 {
		// Bishop and knight mate only in a corner of the bishop's colour.
		if bishops&core.DarkSquares == 0 {
			prey ^= 7
		}
		return score + 60*abs(7-prey.File()-prey.Rank())
	}
	file, rank := fromEdge(prey.File()), fromEdge(prey.Rank())
	return score - 20*(file+rank) - 20*min(file, rank)
}

// force counts a side's pieces, in pawns.
func force(pos *core.Position, c core.Color) int {
	minors := pos.Pieces(c, core.Knight) | pos.Pieces(c, core.Bishop)
	return 3*minors.Count() + 5*pos.Pieces(c, core.Rook).Count() + 9*pos.Pieces(c, core.Queen).Count()
}

// scaleOf says, out of FullScale, how much of White's endgame advantage (or
// Black's, if negative) is likely to count.
func scaleOf(pos *core.Position, advantage int) int {
	strong := core.Color(oneIf(advantage < 0))
	pawns := pos.Pieces(strong, core.Pawn)
	ours, theirs := force(pos, strong), force(pos, strong.Other())
	bishops := pos.ByRole(core.Bishop)
	opposite := bishops.Count() == 2 && (bishops&core.DarkSquares).Count() == 1 && pos.Pieces(strong, core.Bishop).Count() == 1
	switch {
	case pawns == 0 && (ours <= 3 || ours == 6 && pos.Pieces(strong, core.Knight).Several()):
		return 0
	case pawns == 0 && ours-theirs <= 3:
		return 8
	case opposite && ours == 3 && theirs == 3:
		return 16 + 4*pawns.Count()
	case ours-theirs > 3:
		return FullScale
	}
	oneWing := pawns&queenSide == 0 || pawns&^queenSide == 0
	return min(FullScale, 40+6*pawns.Count()-6*oneIf(oneWing && ours > 0)) - 8*oneIf(opposite)
}
