package escape_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"example.com/game/pkg/escape"
)

var start = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

type fixedLock struct{ state escape.LockState }

func (l *fixedLock) State() escape.LockState { return l.state }
func (l *fixedLock) Reset()                  { l.state = escape.Closed }

func TestUpdate(t *testing.T) {
	const limit = 10 * time.Minute
	for name, c := range map[string]struct {
		state   escape.LockState
		retry   bool
		at      time.Duration
		events  string
		outcome escape.Outcome
		elapsed time.Duration
	}{
		"nothing yet":               {escape.Closed, false, time.Minute, "", "", time.Minute},
		"opened just in time":       {escape.Open, false, limit - 1, "opened 0 ", "", limit - 1},
		"opened too late":           {escape.Open, false, limit, "finished 0 ", escape.TimeUp, limit},
		"out of attempts":           {escape.OutOfAttempts, false, time.Minute, "failed 0 finished 0 ", escape.Lost, time.Minute},
		"a penalty":                 {escape.OutOfAttempts, true, time.Minute, "failed 0 ", "", 4 * time.Minute},
		"a penalty that ends it":    {escape.OutOfAttempts, true, 8 * time.Minute, "failed 0 finished 0 ", escape.TimeUp, limit},
		"a clock that was set back": {escape.Closed, false, -time.Hour, "", "", 0},
	} {
		stages := []escape.Stage{{Lock: &fixedLock{c.state}, Retry: c.retry, Penalty: 3 * time.Minute}, {Lock: &fixedLock{}}}
		game, _ := escape.New(stages, limit, escape.Progress{Started: start})
		now, events := start.Add(c.at), ""
		for range 2 { // nothing is told twice
			for _, event := range game.Update(now) {
				events += fmt.Sprint(event.Kind, " ", event.Stage, " ")
			}
		}
		if events != c.events || game.Progress().Outcome != c.outcome || game.Elapsed(now) != c.elapsed {
			t.Errorf("%s: events %q, %+v, %v elapsed", name, events, game.Progress(), game.Elapsed(now))
		}
	}
}

func TestCluesAreCountedForEachLockOverItsRetries(t *testing.T) {
	first := &fixedLock{}
	game, _ := escape.New([]escape.Stage{{Lock: first, Clues: 1, Retry: true}, {Lock: &fixedLock{}, Clues: 2}}, 0, escape.Progress{Started: start})
	if !game.TakeClue() || game.TakeClue() {
		t.Error("one clue is allowed")
	}
	for _, step := range []struct {
		state escape.LockState
		left  int
	}{{escape.OutOfAttempts, 0}, {escape.Open, 2}} {
		first.state = step.state
		if game.Update(start.AddDate(1, 0, 0)); game.CluesLeft() != step.left {
			t.Errorf("%d clues left after state %d", game.CluesLeft(), step.state)
		}
	}
}

func TestAResumedGameKeepsItsClock(t *testing.T) {
	stages := []escape.Stage{{Lock: &fixedLock{escape.OutOfAttempts}, Retry: true, Penalty: time.Minute}}
	game, _ := escape.New(stages, time.Hour, escape.Progress{Started: start})
	game.Update(start)
	saved, _ := json.Marshal(game.Progress())
	var progress escape.Progress
	if err := json.Unmarshal(saved, &progress); err != nil {
		t.Fatal(err)
	}
	resumed, _ := escape.New(stages, time.Hour, progress)
	if deadline, _ := resumed.Deadline(); !deadline.Equal(start.Add(59 * time.Minute)) {
		t.Errorf("the deadline is %v", deadline)
	}
}

func TestNewRefusesWhatCannotBePlayed(t *testing.T) {
	if _, err := escape.New(nil, 0, escape.Progress{}); !errors.Is(err, escape.ErrNoStage) {
		t.Errorf("no stage: %v", err)
	}
	for _, progress := range []escape.Progress{{Opened: -1}, {Opened: 1}, {Opened: 2}, {Outcome: escape.Won}} {
		if _, err := escape.New([]escape.Stage{{}}, 0, progress); !errors.Is(err, escape.ErrBadProgress) {
			t.Errorf("%+v: %v", progress, err)
		}
	}
}
