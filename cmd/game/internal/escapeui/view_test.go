package escapeui

import (
	"io"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/escape"
)

// runOf returns a game of one lock through a pipe, 90.5 seconds after it began.
func runOf(t *testing.T, settings string) *run {
	t.Helper()
	s, err := read(t, settings+"\n[A]\njeu=devinette\nsecret=x")
	if err != nil {
		t.Fatal(err)
	}
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	r := &run{scenario: s, Session: &play.Session{
		Console: console.New(t.Context(), nil, io.Discard, io.Discard, console.Options{}),
		Now:     func() time.Time { return start.Add(90500 * time.Millisecond) },
	}}
	if r.game, err = escape.New([]escape.Stage{s.locks[0].stage(r)}, s.limit, escape.Progress{Started: start}); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestALockStatesOnlyTheTermsThatItHas(t *testing.T) {
	for settings, want := range map[string]string{
		"":           "",
		"penalite=0": "",
		"penalite=2": "A failure costs 2 min.",
		"minutes=10": "Time left: 8 min 30 s.",
		"aides=99":   `You have 99 clues left: type "clue".`,
	} {
		if got := runOf(t, settings).terms().In(text.English); got != want {
			t.Errorf("%q: got %q, want %q", settings, got, want)
		}
	}
}

func TestAFailureSaysWhatItCosts(t *testing.T) {
	for settings, want := range map[string]string{
		"":           "", // the game is lost, which the last screen says
		"penalite=0": "Missed! The lock starts again.",
		"penalite=2": "Missed! The lock starts again, and you lose 2 minutes.",
	} {
		r := runOf(t, settings)
		r.announce(escape.Failed, r.current())
		if got := text.Join("\n", r.news...).In(text.English); got != want {
			t.Errorf("%q: got %q, want %q", settings, got, want)
		}
	}
}

func TestTheClockRoundsTheTimeLeftUp(t *testing.T) {
	if got, want := runOf(t, "minutes=10").clock().In(text.English), "[8:30]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
