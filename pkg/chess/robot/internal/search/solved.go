package search

import (
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/internal/retrograde"
)

// wonPawnEnding is the worth of a king and pawn that win, when they are only a
// prospect: less than a rook, so that no rook or queen is given up for them.
const wonPawnEnding = 420

// solved returns the score of a position of three pieces, from the tables.
//
// Only a search that starts there gets the distance to mate. For any other, a
// distant mate would outscore all that the evaluation can say, and the search
// would give pieces away to reach it.
func (w *worker) solved(ply int) (score int, ok bool) {
	pos := &w.frames[ply].pos
	if pos.Occupied().Count() != 3 || pos.Castling() != 0 || w.job.NoTables {
		return 0, false
	}
	value := retrograde.Small().Value(retrograde.PlacementOf(pos))
	plies := value.Plies()
	hasPawn, sign := pos.ByRole(core.Pawn) != 0, plies%2*2-1
	switch {
	case value == retrograde.Draw:
		return draw, true
	case plies > 0 && pos.HalfmoveClock()+plies > fiftyMoves:
		return draw, !hasPawn // a pawn move may come in time
	case w.job.inTables:
		return sign * (Mate - ply - plies), true
	}
	return sign * (wonPawnEnding - plies), hasPawn
}
