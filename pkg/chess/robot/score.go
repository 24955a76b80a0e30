package robot

import (
	"fmt"
	"math"

	"example.com/game/pkg/chess/robot/internal/search"
)

// A Score is the worth of a position to one side, on the usual scale: a pawn
// ahead is about 100 and a knight about 300. Forced mates lie beyond every other
// score, the quickest furthest, so scores compare with < and >, and -s is the
// other side's view.
type Score int

// MateIn returns the score of a side that is to move and mates in so many moves,
// or is mated if the number is not positive.
func MateIn(moves int) Score {
	if moves > 0 {
		return Score(search.Mate - 2*moves + 1)
	}
	return Score(-search.Mate - 2*moves)
}

// Mate returns the number of moves to a forced mate, which is negative if the
// side is the one to be mated. ok is false if no mate is in sight.
func (s Score) Mate() (moves int, ok bool) {
	switch {
	case s >= search.MateBound:
		return (search.Mate - int(s) + 1) / 2, true
	case s <= -search.MateBound:
		return -(search.Mate + int(s) + 1) / 2, true
	}
	return 0, false
}

// oddsScale is the score that multiplies the odds of winning by e.
// TestExpectedFitsTheResultsOfGames compares it with real results.
const oddsScale = 145

// Expected returns the share of the point that the side can expect, from 0 to 1:
// its chance of winning plus half its chance of a draw. A pawn ahead is worth
// about two thirds, as in the robot's fast games against itself. A knight is worth
// 0.9, which is cautious: in those games it nearly always wins. A forced mate is
// worth exactly 0 or 1.
func (s Score) Expected() float64 {
	switch {
	case s >= search.MateBound:
		return 1
	case s <= -search.MateBound:
		return 0
	}
	return 1 / (1 + math.Exp(-float64(s)/oddsScale))
}

// String returns the score as players write it: "+0.35", "-1.20", "#3" or "#-2".
func (s Score) String() string {
	if moves, ok := s.Mate(); ok {
		return fmt.Sprintf("#%d", moves)
	}
	return fmt.Sprintf("%+.2f", float64(s)/100)
}
