package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
)

func step(t *testing.T, command, in string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), strings.Fields(command), strings.NewReader(in), &out, io.Discard); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestMineFindsAPuzzle(t *testing.T) {
	if testing.Short() {
		t.Skip("plays games")
	}
	first, _, _ := strings.Cut(step(t, "mine -count 1 -worth 8 -mates", ""), "\n")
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
	if err := run(t.Context(), []string{"pack"}, strings.NewReader(mate+"junk"), io.Discard, io.Discard); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
		t.Errorf("a bad find: %v", err)
	}
	if err := run(t.Context(), nil, nil, io.Discard, io.Discard); !errors.Is(err, errUsage) {
		t.Errorf("no command: %v", err)
	}
}

func TestPackRatesAnEarlierSetAgain(t *testing.T) {
	const fork = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1,d5c7 e8d7 c7a8,pin,3999,,a7a8\n"
	got, err := puzzle.Parse(strings.TrimSpace(packed(t, fork)))
	if err != nil || !slices.Equal(got.Themes, []coach.Motif{coach.Fork}) || got.Rating != puzzle.EstimateRating(got) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestVerifyKeepsAStalemateOnlyIfItIsNeeded(t *testing.T) {
	const (
		needed = "8/5p2/5p2/5Q1p/p4P1k/P2R2N1/KP6/7r b - - 0 53,h1a1,,0,a2a1,f3f4\n"
		ahead  = "7k/8/6Q1/8/8/p7/P7/K1n5 w - - 0 57,g6g8,,0,h8g8,g8h8\n"
	)
	if got := step(t, "verify", ahead+needed); got != needed {
		t.Errorf("verified: %q", got)
	}
}

func TestChecksFindTheShortestMate(t *testing.T) {
	pos, err := chess.ParseFEN("3r3k/ppp2Qpn/n6N/1P6/8/q6P/5PPK/5R2 w - - 0 35")
	if got := fmt.Sprint(mateByChecks(pos, longestMate)); err != nil || got != "[f7g8 d8g8 h6f7]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTheWeightsAreThoseThatFitGives(t *testing.T) {
	rated, err := os.ReadFile("../../../shared/data/lichess-puzzles.csv")
	if err != nil {
		t.Skip("needs the Lichess puzzles: ", err)
	}
	var weights, report strings.Builder
	if err := fit(bytes.NewReader(rated), &weights, &report); err != nil {
		t.Fatal(err)
	}
	if committed, err := os.ReadFile("../../pkg/chess/puzzle/weights.txt"); err != nil || string(committed) != weights.String() {
		t.Errorf("weights.txt is out of date (%v):\n%s", err, &weights)
	}
	var miss int
	_, heldOut, _ := strings.Cut(report.String(), "(odd rows): 499 puzzles, off by ")
	if _, err := fmt.Sscan(heldOut, &miss); err != nil || miss > 370 {
		t.Error(&report)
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
