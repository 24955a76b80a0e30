package search

import "example.com/game/pkg/chess/internal/core"

// The evaluation supposes an equal opponent. Against a weaker one a level position is
// worth more than a draw, and the more so the more pieces are left to go wrong with.

// contempt returns what the side at the root adds to its score in pos.
func (j *job) contempt(pos *core.Position) int { return j.Contempt * (pos.Occupied().Count() - 2) / 32 }

// contemptSalt keeps the table's scores apart from those of an analysis, or of the other side.
func (j *job) contemptSalt() uint64 {
	return hash(core.Bitboard(j.Contempt<<j.Position.Turn()), 0)
}

// withoutContempt returns a root score as an analysis would give it.
func (j *job) withoutContempt(score int) int {
	if score == draw {
		return draw
	}
	return overrate(score, -j.contempt(&j.Position))
}
