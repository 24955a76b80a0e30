package friendly

import (
	"time"

	"example.com/game/pkg/chess"
)

// Clock returns the clock, if the game has one.
func (g *Game) Clock() (_ chess.Clock, timed bool) {
	if g.clock == nil {
		return chess.Clock{}, false
	}
	return *g.clock, true
}

// SetClock puts the game on a clock from now on. Taking back earlier moves
// returns it to how it stands now.
func (g *Game) SetClock(clock chess.Clock) {
	g.clock, g.clockSet, g.turnClock = &clock, clock, map[int]chess.Clock{}
}

// RemoveClock lets the game go on with no limit of time.
func (g *Game) RemoveClock() { g.clock = nil }

// Spend takes time from the side to move, and ends the game if its flag falls.
func (g *Game) Spend(elapsed time.Duration) error {
	if g.clock == nil || g.played.State() != chess.Ongoing {
		return ErrNoClock
	}
	side := g.played.Turn()
	if *g.clock = g.clock.Spend(side, elapsed); g.clock.Remaining(side) == 0 {
		return g.played.Flag(side)
	}
	return nil
}

// TimeLeft returns the mover's time after a half-move, counted from 0, if that
// was played on the clock.
func (g *Game) TimeLeft(ply int) (_ time.Duration, timed bool) {
	left, timed := g.timeLeft[ply]
	return left, timed
}

func (g *Game) pressClock(mover chess.Color) {
	plies := g.plies()
	delete(g.timeLeft, plies-1)
	if g.clock == nil {
		return
	}
	if g.timeLeft == nil {
		g.timeLeft = map[int]time.Duration{}
	}
	*g.clock = g.clock.Press(mover)
	g.turnClock[plies], g.timeLeft[plies-1] = *g.clock, g.clock.Remaining(mover)
}

func (g *Game) restoreClock() {
	if g.clock == nil {
		return
	}
	*g.clock = g.clockSet
	if then, known := g.turnClock[g.plies()]; known {
		*g.clock = then
	}
}
