package main

import (
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"

	"example.com/game/pkg/chess/puzzle"
)

func step(t *testing.T, command, in string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), strings.Fields(command), strings.NewReader(in), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestMineFindsAPuzzle(t *testing.T) {
	if testing.Short() {
		t.Skip("plays games")
	}
	first, _, _ := strings.Cut(step(t, "mine -count 1 -moves 2", ""), "\n")
	if p, err := puzzle.Parse(first); err != nil || p.Length() < 2 {
		t.Errorf("found %q, %v; want two moves or more", first, err)
	}
}

func TestVerifyAndPack(t *testing.T) {
	const (
		mate     = "6k1/5ppp/8/8/8/7K/1r3r2/R7 w - - 7 30,a1a8 b2b8 a8b8,,0,,h8g8\n"
		twoMates = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1,a1a8,,0,,h8g8\n"
	)
	if got := step(t, "verify", twoMates+mate); got != mate {
		t.Errorf("verified: %q", got)
	}
	if set := packed(t, mate+mate); strings.Count(set, "\n") != 1 || !strings.Contains(set, " 0 30,a1a8 b2b8 a8b8,allows-mate back-rank,") {
		t.Errorf("packed: %q", set)
	}
	if err := run(t.Context(), []string{"pack"}, strings.NewReader(mate+"junk"), io.Discard); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
		t.Errorf("a bad find: %v", err)
	}
	if err := run(t.Context(), nil, nil, io.Discard); !errors.Is(err, errUsage) {
		t.Errorf("no command: %v", err)
	}
}

func TestPackKeepsAnEarlierSet(t *testing.T) {
	const fork = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1,d5c7 e8d7 c7a8,fork,900,,a7a8\n"
	if got := packed(t, fork); got != fork {
		t.Errorf("got %q, want %q", got, fork)
	}
}

func packed(t *testing.T, finds string) string {
	t.Helper()
	unpacked, err := gzip.NewReader(strings.NewReader(step(t, "pack", finds)))
	if err != nil {
		t.Fatal(err)
	}
	set, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	return string(set)
}
