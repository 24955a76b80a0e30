package coach_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
)

func TestThreats(t *testing.T) {
	for _, test := range []struct{ name, fen, want string }{
		{"mate", "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - -", "allows-mate [a1a8]"},
		{"mate before a piece", "6k1/5ppp/8/7n/6P1/8/5P1P/R5K1 b - -", "allows-mate [a1a8], hangs h5 [g4]"},
		{"the worst first", "4k3/P7/8/2q1n3/1P3P2/8/8/6RK b - -", "hangs c5 [b4], promotion [a7a8q], hangs e5 [f4]"},
		{"a defended pawn", "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq -", ""},
		{"a pinned attacker", "4r1k1/p7/8/3p4/8/4N3/P7/4K3 b - -", ""},
		{"a poisoned pawn", "2r3k1/5pp1/7p/3p4/8/8/5PPP/3R2K1 b - -", ""},
		{"in check", "r3k3/2N4p/8/8/8/8/8/4K3 b - -", "hangs e8 [c7], hangs a8 [c7]"},
	} {
		if got := describeThreats(t, must(chess.ParseFEN(test.fen)).Sandbox()); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
	if got := describeThreats(t, must(chess.ParseFEN("r3k3/7p/8/3N4/8/8/P7/4K3 b - -")).Sandbox()); !strings.HasPrefix(got, "fork [d5c7 ") {
		t.Errorf("a fork: %q", got)
	}
}

func TestThreatsOnABoardWithNoKings(t *testing.T) {
	board := chess.Board{}.With(chess.D4, chess.Piece{Role: chess.Rook, Color: chess.White}).With(chess.G7, chess.Piece{Role: chess.Bishop, Color: chess.Black})
	if got := describeThreats(t, must(board.Sandbox())); got != "hangs d4 [g7]" {
		t.Error(got)
	}
}

func TestThreatsCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := coach.Threats(ctx, chess.StartingPosition().Sandbox()); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func describeThreats(t *testing.T, board chess.Sandbox) string {
	t.Helper()
	var words []string
	for _, threat := range must(coach.Threats(t.Context(), board)) {
		if threat.Motif == coach.Hangs {
			words = append(words, fmt.Sprint(threat.Motif, threat.Square, threat.Attackers))
		} else {
			words = append(words, threat.String())
		}
	}
	return strings.Join(words, ", ")
}
