package search

import (
	"testing"
	"time"
)

func TestAllotKeepsTimeInHand(t *testing.T) {
	for _, remaining := range []time.Duration{-time.Second, 0, time.Millisecond, 40 * time.Millisecond, time.Second, time.Hour, 1<<63 - 1} {
		for _, increment := range []time.Duration{-time.Second, 0, time.Second, 1<<63 - 1} {
			for _, movesToGo := range []int{-1, 0, 1, 40, 1<<31 - 1} {
				b := Allot(remaining, increment, movesToGo)
				if b.Aim <= 0 || b.Aim > b.Limit || b.Limit > max(time.Nanosecond, max(remaining, 0)-reserve) {
					t.Errorf("Allot(%v, %v, %d) = %+v", remaining, increment, movesToGo, b)
				}
			}
		}
	}
}

func TestEachSignOfAHardChoiceEarnsTime(t *testing.T) {
	easy := iteration{effort: 0.9, ply: 10}
	for sign, hard := range map[string]iteration{
		"strong rivals":   {effort: 0.5, ply: 10},
		"a new best move": {effort: 0.9, late: 1, ply: 10},
		"a moving score":  {effort: 0.9, swing: 30, ply: 10},
		"the middlegame":  {effort: 0.9, ply: 40},
	} {
		if hard.stretch() < 1.25*easy.stretch() {
			t.Errorf("%s: %.2f times the usual time, against %.2f without", sign, hard.stretch(), easy.stretch())
		}
	}
}

func TestAnEasyChoiceStillGetsTheLeastTime(t *testing.T) {
	b, easy := Budget{Least: time.Second, Aim: 2 * time.Second}, iteration{effort: 1}
	if b.spent(b.Least-1, easy) || !b.spent(b.Least, easy) {
		t.Error("want the search to stop once the least time has passed, and no sooner")
	}
}

// The clock ticks each time that it is read, so it measures work.
func TestAnObviousMoveIsPlayedSooner(t *testing.T) {
	thought := func(fen string) time.Duration {
		var now time.Time
		tick := func() time.Time {
			now = now.Add(time.Millisecond)
			return now
		}
		request := Request{Position: position(t, fen), Decide: true, Now: tick, Time: Allot(10*time.Second, 0, 0)}
		return New(1, 1).Search(t.Context(), request).Elapsed
	}
	recapture := thought("r1b2rk1/ppp2ppp/2n2n2/2b1p3/2B1P3/2P2N2/PP3PPP/RNBq1RK1 w - - 0 20")
	if open := thought("r1bq1rk1/ppp2ppp/2np1n2/2b1p3/2B1P3/2PP1N2/PP3PPP/RNBQ1RK1 w - - 0 20"); 2*recapture > open {
		t.Errorf("taking a queen back took %v, and an open choice %v", recapture, open)
	}
}
