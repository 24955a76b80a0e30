package chess_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

func start960(tb testing.TB, number int) chess.Position {
	tb.Helper()
	p, err := chess.Chess960Start(number)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestNumberedStarts(t *testing.T) {
	for number, want := range map[int]string{0: "BBQNNRKR w HFhf", 1: "BQNBNRKR w HFhf", 518: "RNBQKBNR w KQkq", 534: "RNBKQBNR w HAha", 959: "RKRNNQBB w CAca"} {
		if got := start960(t, number).FEN(); !strings.HasSuffix(got, want+" - 0 1") {
			t.Errorf("start %d is %s, want %s", number, got, want)
		}
	}
	for _, number := range []int{-1, 960} {
		if _, err := chess.Chess960Start(number); !errors.Is(err, chess.ErrChess960Number) {
			t.Errorf("start %d: %v", number, err)
		}
	}
	if _, ok := position(t, strings.Replace(startFEN, "KQkq", "KQk", 1)).Chess960Number(); ok {
		t.Error("a position that lacks a right has a number")
	}
}

func TestEveryStartIsReadBackFromBothFENs(t *testing.T) {
	for number := range chess.Chess960Starts {
		p := start960(t, number)
		placement, _, _ := strings.Cut(p.FEN(), " ")
		if back, ok := p.Chess960Number(); back != number || !ok || position(t, p.FEN()) != p || position(t, placement+" w KQkq") != p {
			t.Fatalf("start %d, %v, has the number %d, or is not read back", number, p, back)
		}
	}
}

func TestCastlingRightsAreReadByTheBoard(t *testing.T) {
	for _, test := range []struct{ ranks, rights, ordinary, chess960 string }{
		{"r3k2r R3K2R", "HAha", "KQkq", "KQkq"},
		{"4k3 1R2K1R1", "GB", "GB", "GB"},
		{"4k3 RR2K2R", "KB", "HB", "HB"},
		{"4k3 RR2K1R1", "KB", "GB", "GB"},
		{"4k3 RR2K3", "AB", "Q", "Q"},
		{"4k3 R3K3", "BH", "-", "-"},
		{"4k3 K6R", "H", "-", "-"},
		// X-FEN that the board gives away.
		{"1r2k2r 1R2K2R", "KQkq", "HBhb", "HBhb"},
		{"r4k1r R4K1R", "Kq", "Ha", "Ha"},
		{"4k3 NB3KR1", "K", "G", "G"},
		// Ordinary positions with rights out of date.
		{"r4rk1 R4RK1", "KQkq", "-", "Aa"},
		{"r3k2r R4K1R", "KQkq", "kq", "HAha"},
		{"r3k2r 1R2K2R", "KQkq", "Kkq", "HBha"},
		{"r3k3 4K1R1", "Kq", "q", "Ga"},
		{"4k3 1R2K3", "Q", "-", "B"},
	} {
		fen := strings.Replace(test.ranks, " ", "/8/8/8/8/8/8/", 1) + " w " + test.rights
		known, err := chess.ParseChess960FEN(fen)
		if got, got960 := strings.Fields(position(t, fen).FEN())[2], strings.Fields(known.FEN())[2]; got != test.ordinary || got960 != test.chess960 {
			t.Errorf("%s has the rights %s, and %s (%v) as Chess960; want %s and %s", fen, got, got960, err, test.ordinary, test.chess960)
		}
	}
}

func TestChess960Castling(t *testing.T) {
	for _, test := range []struct{ rank, rights, uci, want string }{
		{"5KR1", "G", "f1g1", "5RK1"}, // they swap
		{"6KR", "H", "g1h1", "5RK1"},  // the king stays
		{"3RK3", "D", "e1d1", "2KR4"}, // the rook stays
		{"RK6", "A", "b1a1", "2KR4"},  // both go right
		{"1KR5", "C", "b1g1", "5RK1"}, // written with the king's destination
		{"R3K2R", "KQ", "e1h1", "R4RK1"},
	} {
		const above = "k7/p7/8/8/8/8/8/"
		game := chess.NewGameFrom(position(t, above+test.rank+" w "+test.rights))
		before := game.Position()
		m, err := before.ParseUCI(test.uci)
		if err != nil || !before.IsCastling(m) || before.Captured(m) != (chess.Piece{}) || game.Play(m) != nil {
			t.Fatalf("%v: %s is %v, %v", before, test.uci, m, err)
		}
		if got := game.Position(); got.FEN() != above+test.want+" b - - 1 1" || got.IsChess960() || game.IsChess960() != (test.rights != "KQ") {
			t.Errorf("%v: %s gives %v", before, test.uci, got)
		}
	}
}
