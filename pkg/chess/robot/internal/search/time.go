package search

import "time"

// A Budget is the time allowed for one move. The zero value is unlimited.
type Budget struct {
	// Aim is the usual thinking time: no iteration starts after it, though it
	// stretches when the choice is hard. Zero means to think until Limit.
	Aim time.Duration
	// Limit is when the search stops, whatever it is doing.
	Limit time.Duration
}

// reserve is kept on the clock for the time it takes to hand a move over.
const reserve = 30 * time.Millisecond

// Allot shares out a clock. movesToGo is 0 when it must last the whole game.
func Allot(remaining, increment time.Duration, movesToGo int) Budget {
	usable := max(remaining, 0) - reserve
	moves := time.Duration(22)
	if movesToGo > 0 {
		moves = time.Duration(min(movesToGo, 25) + 1)
	}
	aim := usable/moves + min(max(increment, 0), usable)/3*2
	limit := max(time.Nanosecond, min(min(aim, usable/8)*4+aim/2, usable/3*2))
	return Budget{Aim: max(time.Nanosecond, min(aim, limit)), Limit: limit}
}

// spent reports whether to stop after an iteration. effort is the share of the
// nodes that went to the best move: the higher, the more easily the others were
// refuted. drop is how far the score fell.
func (b Budget) spent(elapsed time.Duration, effort float64, drop int) bool {
	instability := (1.55 - effort) * 1.25
	falling := 1 + float64(min(max(drop, -10), 50))/100
	return b.Aim > 0 && float64(elapsed) >= float64(b.Aim)*instability*falling
}
