package network

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

func TestALeadIsScaledByItsEnding(t *testing.T) {
	for _, test := range []struct {
		name, board string
		score, want int
	}{
		{"a middlegame", "r3k3/pp3ppp/8/8/8/8/PP3PPP/R3K3", 100, 0},
		{"pawns alone", "4k3/pp3ppp/8/8/8/8/PP3PPP/4K3", 100, onlyPawns},
		{"opposite bishops", "2b1k3/pp3ppp/8/8/8/8/PP3PPP/2B1K3", 100, oppositeBishops},
		{"bishops of one colour", "4kb2/pp3ppp/8/8/8/8/PP3PPP/2B1K3", 100, 0},
		{"a pair of bishops", "4k3/pp3ppp/8/8/8/8/PP3PPP/2B1KB2", 100, 0},
		{"four files", "r3k3/5ppp/8/8/8/8/4PPPP/R3K3", 100, oneWing},
		{"five files", "r3k3/5ppp/8/8/8/8/3P1PPP/R3K3", 100, 0},
		{"Black leads with one pawn", "r3k3/p7/8/8/8/8/4PPPP/4K3", -100, -fewPawns[1]},
		{"a won game", "4k3/pp3ppp/8/8/8/8/PP3PPP/4K3", 900, scaledLead * onlyPawns / 100},
	} {
		pos, err := chess.ParseFEN(test.board + " w - - 0 1")
		if err != nil {
			t.Fatal(err)
		}
		if board := BoardOf((*core.Position)(&pos)); board.Adjustment(test.score, core.White) != test.want {
			t.Errorf("%s: %d is added, want %d", test.name, board.Adjustment(test.score, core.White), test.want)
		}
	}
}
