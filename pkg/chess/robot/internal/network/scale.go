package network

import "example.com/game/pkg/chess/internal/core"

// The same lead wins one ending and draws another. The network adds its terms and
// cannot multiply them, so rules scale its score. Their sizes are chosen from fits
// on the robot's games against itself.

// scaledLead is how much of a lead is scaled. What lies beyond it wins anyway.
const scaledLead = 2 * ScoreOne

// Percentages to add to a lead.
const (
	onlyPawns       = 20
	oppositeBishops = -25 // and no other piece
	oneWing         = -13 // all pawns stand within four files
)

// fewPawns is by the number of the leader's pawns.
var fewPawns = [...]int{-15, -15, -8, -3, 0}

// Adjustment returns what to add to a side's score for how easily the board's
// ending is drawn. It never changes who leads.
func (b *Board) Adjustment(score int, side core.Color) int {
	leader := ^b[3]
	if (score < 0) == (side == core.White) {
		leader = b[3]
	}
	pawns, bishops := b.pawns(), b.bishops()
	percent := fewPawns[min((pawns&leader).Count(), len(fewPawns)-1)]
	if used := files(pawns) & core.Rank1; used < (used&-used)<<4 { // none is four files from the first
		percent += oneWing
	}
	switch pieces := b.Occupied() &^ pawns &^ b.kings(); {
	case pieces == 0:
		percent += onlyPawns
	case pieces == bishops && areOpposite(bishops, b[3]):
		percent += oppositeBishops
	}
	return min(max(score, -scaledLead), scaledLead) * percent / 100
}

// areOpposite reports whether each side has one bishop, on squares of different colours.
func areOpposite(bishops, black core.Bitboard) bool {
	return bishops.Count() == 2 && (bishops&black).Count() == 1 && (bishops&core.DarkSquares).Count() == 1
}
