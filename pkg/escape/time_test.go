package escape_test

import (
	"testing"
	"time"

	"example.com/game/pkg/escape"
)

func TestAGameWithNoLimitIsStillTimed(t *testing.T) {
	game, err := escape.New([]escape.Stage{{Lock: &fixedLock{}}}, 0, escape.Progress{Started: start, Penalty: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := game.Elapsed(start.Add(time.Hour)), 61*time.Minute; got != want {
		t.Errorf("%v elapsed, want %v", got, want)
	}
}

func TestAWonGameIsResumedWithItsFinalTime(t *testing.T) {
	won := escape.Progress{Started: start, Opened: 1, Outcome: escape.Won, Ended: start.Add(5 * time.Minute)}
	game, err := escape.New([]escape.Stage{{Lock: &fixedLock{}}}, time.Hour, won)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := game.Elapsed(start.Add(24*time.Hour)), 5*time.Minute; got != want {
		t.Errorf("%v elapsed, want %v", got, want)
	}
}
