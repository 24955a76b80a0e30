package search

import "time"

// A Budget is the time allowed for one move. The zero value is unlimited.
type Budget struct {
	// Aim is the usual thinking time: no iteration starts after it. It shrinks
	// when the choice is easy, and stretches when it is hard. Zero means to think until Limit.
	Aim time.Duration
	// Least is the minimum thinking time, for when no clock gains by stopping early.
	Least time.Duration
	// Limit is when the search stops, whatever it is doing.
	Limit time.Duration
}

// reserve is kept on the clock for the time it takes to hand a move over.
const reserve = 30 * time.Millisecond

// Allot shares out a clock. movesToGo is 0 when it must last the whole game.
func Allot(remaining, increment time.Duration, movesToGo int) Budget {
	usable := max(remaining, 0) - reserve
	moves := time.Duration(30)
	if movesToGo > 0 {
		moves = time.Duration(min(movesToGo, 25) + 1)
	}
	aim := usable/moves + min(max(increment, 0), usable)/3*2
	limit := max(time.Nanosecond, min(min(aim, usable/12)*6+aim/2, usable/3*2))
	return Budget{Aim: max(time.Nanosecond, min(aim, limit)), Limit: limit}
}

// An iteration holds the signs, after one depth, that the choice of a move is hard.
type iteration struct {
	effort float64 // the share of the nodes that went to the best move
	late   float64 // the share that was spent before that move became the best
	swing  int     // how far the score has moved since the depth before
	ply    int     // of the game
}

// stretch returns how many times the usual time a move deserves, from 0.05 to 9.
// Each factor follows how much a deeper search gains in self-play.
func (it iteration) stretch() float64 {
	rivals := 1.9 * (1.05 - it.effort) // the other moves are hard to refute
	unstable := 1 + 0.75*it.late
	uncertain := 1 + float64(min(it.swing, 60))/40
	opening := float64(30+min(it.ply, 30)) / 60 // where many moves are as good
	return rivals * unstable * uncertain * opening
}

// spent reports whether to stop after an iteration.
func (b Budget) spent(elapsed time.Duration, it iteration) bool {
	return b.Aim > 0 && elapsed >= b.Least && float64(elapsed) >= float64(b.Aim)*it.stretch()
}
