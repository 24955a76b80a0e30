package tablebase_test

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/mate"
	"example.com/game/pkg/chess/tablebase"
)

var all = flag.Bool("all", false, "also check the endings of four pieces with pawns, which need fifteen tables")

// tables is shared, so that the tests solve each ending once.
var tables = tablebase.New(nil)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestProbe(t *testing.T) {
	for _, test := range []struct {
		name, fen, want string
		slow            bool
	}{
		{name: "two kings", fen: "8/8/8/4k3/8/8/8/4K3 w", want: "draw"},
		{name: "checkmated", fen: "R3k3/8/4K3/8/8/8/8/8 b", want: "loss in 0"},
		{name: "stalemated", fen: "4k3/4P3/4K3/8/8/8/8/8 b", want: "draw"},
		{name: "opposition lost", fen: "8/4k3/8/4K3/4P3/8/8/8 w", want: "draw"},
		{name: "longest with a pawn", fen: "8/8/8/1k6/8/8/K5P1/8 w", want: "win in 28"},
		{name: "colours swapped", fen: "8/k5p1/8/8/1K6/8/8/8 b", want: "win in 28"},
		{name: "only a rook wins", fen: "8/k1P5/2K5/8/8/8/8/8 w", want: "win in 2"},
		{name: "castling mates", fen: "8/8/8/8/8/8/R7/R3K1k1 w Q", want: "win in 1"},
		{name: "two knights", fen: "4k3/8/8/8/8/8/8/1N2K1N1 w", want: "draw"},
		{name: "en passant wins", fen: "8/8/8/8/Pp6/8/8/k5K1 b - a3", want: "win", slow: true},
		{name: "whoever moves loses", fen: "8/8/8/2Kp4/3Pk3/8/8/8 w", want: "loss", slow: true},
		{name: "Réti's king catches the pawn", fen: "7K/8/k1P5/7p/8/8/8/8 w", want: "draw", slow: true},
		{name: "Saavedra's rook wins", fen: "8/8/1KP5/3r4/8/8/8/k7 w", want: "win", slow: true},
	} {
		if test.slow && !*all {
			continue
		}
		pos := must(chess.ParseFEN(test.fen))
		got := must(tables.Probe(t.Context(), pos))
		if !strings.HasPrefix(got.String(), test.want) {
			t.Errorf("%s: got %v, want %s", test.name, got, test.want)
		}
		line := must(tables.Line(t.Context(), pos))
		for _, m := range line {
			pos = must(pos.Play(m))
		}
		mated := pos.InCheck() && len(pos.LegalMoves()) == 0
		if len(line) != got.Plies || mated != (got.Outcome != tablebase.Draw) {
			t.Errorf("%s: %v, but the line is %v", test.name, got, line)
		}
	}
}

// The forward search shares nothing with the tables but the attacks of the pieces.
func TestAgreesWithAForwardSearch(t *testing.T) {
	const depth = 3
	endings := []string{"Kk Q", "Kk r", "Kk P", "Kk R R"}
	if *all {
		endings = append(endings, "Kk Q r", "Kk r P", "Kk Q p", "Kk P p", "Kk b p")
	}
	random, mates := rand.New(rand.NewPCG(1, 2)), 0
	check := func(pos chess.Position) {
		got, want := must(tables.Probe(t.Context(), pos)), len(must(mate.Find(t.Context(), pos, depth)))
		if got.Outcome != tablebase.Win || got.MateIn() > depth {
			got.Plies = 0
		}
		if got.Plies != want {
			t.Errorf("%s: the tables mate in %d plies, the search in %d", pos.FEN(), got.Plies, want)
		}
		mates += min(want, 1)
	}
	for _, ending := range endings {
		for range 150 {
			check(randomPosition(random, strings.ReplaceAll(ending, " ", "")))
		}
	}
	if mates < 30 {
		t.Errorf("only %d short mates were compared", mates)
	}
}

func TestCastlingCounts(t *testing.T) {
	faster := 0
	for king := range chess.A2 {
		board := must(chess.ParseFEN("7k/8/8/8/8/8/R7/R3K3 w")).Board().With(chess.H8, chess.Piece{})
		with, err := board.With(king, chess.Piece{Role: chess.King, Color: chess.Black}).Position()
		if err != nil || !strings.Contains(with.FEN(), " w Q ") {
			continue
		}
		without := must(chess.ParseFEN(strings.Replace(with.FEN(), " Q ", " - ", 1)))
		got := must(tables.Probe(t.Context(), with))
		if got.Plies < must(tables.Probe(t.Context(), without)).Plies {
			faster++
			if want := len(must(mate.Find(t.Context(), with, got.MateIn()))); got.Plies != want {
				t.Errorf("%s: the tables mate in %d plies, the search in %d", with.FEN(), got.Plies, want)
			}
		}
	}
	if faster == 0 {
		t.Error("castling never mates faster")
	}
}

// randomPosition places some pieces, given by their letters in FEN.
func randomPosition(random *rand.Rand, letters string) chess.Position {
	for {
		var board chess.Board
		for i, s := range random.Perm(64)[:len(letters)] {
			piece, square, _ := chess.ParsePlacement(letters[i:i+1]+chess.Square(s).String(), chess.English)
			board = board.With(square, piece)
		}
		if pos, err := (chess.Position{}).Edited(board.WithSideToMove(chess.Color(random.IntN(2)))); err == nil {
			return pos
		}
	}
}

func TestMovesComeBestFirst(t *testing.T) {
	var got []string
	for _, c := range must(tables.Moves(t.Context(), must(chess.ParseFEN("8/8/8/8/8/2K5/1R6/k7 b")))) {
		got = append(got, c.String())
	}
	for _, c := range must(tables.Moves(t.Context(), must(chess.ParseFEN("8/8/8/8/8/7K/1R6/k7 b")))) {
		got = append(got, c.String())
	}
	for _, c := range must(tables.Moves(t.Context(), must(chess.ParseFEN("4k3/8/4P3/4K3/8/8/8/8 b"))))[:3] {
		got = append(got, c.Move.String()+" "+c.Outcome.String())
	}
	if want := []string{"a1b2 draw", "e8e7 draw", "e8d8 loss", "e8f8 loss"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInTime(t *testing.T) {
	for fen, want := range map[string]bool{"8/8/8/8/8/2k5/1R6/K7 w - - 69 80": true, "8/8/8/8/8/2k5/1R6/K7 w - - 70 80": false} {
		pos := must(chess.ParseFEN(fen))
		if got := must(tables.Probe(t.Context(), pos)).InTime(pos); got != want {
			t.Errorf("%s: got %v", fen, got)
		}
	}
}

func TestRefusesWhatItDoesNotCover(t *testing.T) {
	for _, pos := range []chess.Position{{}, must(chess.ParseFEN("1K1k4/1P6/8/8/8/8/r7/2R5 w"))} {
		_, probe := tables.Probe(t.Context(), pos)
		_, line := tables.Line(t.Context(), pos)
		if tablebase.Covers(pos) || !errors.Is(probe, tablebase.ErrNotCovered) || !errors.Is(line, tablebase.ErrNotCovered) {
			t.Errorf("got %v and %v", probe, line)
		}
	}
}

func TestCancellingStopsTheSolvingAndLosesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var reports []tablebase.Progress
	fresh := tablebase.New(nil).WithProgress(func(p tablebase.Progress) {
		reports = append(reports, p)
		cancel()
	})
	if _, err := fresh.Probe(ctx, must(chess.ParseFEN("7K/8/k1P5/7p/8/8/8/8 w"))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if want := []tablebase.Progress{{Ending: "KNKN", Total: 15}, {Total: 15}}; !slices.Equal(reports, want) {
		t.Errorf("got %v, want %v", reports, want)
	}
	if got := must(fresh.Probe(t.Context(), must(chess.ParseFEN("k7/n1K5/8/3N4/8/8/8/8 w")))); got.String() != "win in 1" {
		t.Errorf("got %v", got)
	}
}
