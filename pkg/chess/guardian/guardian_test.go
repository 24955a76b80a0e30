package guardian_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/guardian"
	"example.com/game/pkg/chess/robot"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// gameFrom plays moves in algebraic notation from a FEN, or from the start if it is empty.
func gameFrom(fen, moves string) *chess.Game {
	game := chess.NewGame()
	if fen != "" {
		game = chess.NewGameFrom(must(chess.ParseFEN(fen)))
	}
	for word := range strings.FieldsSeq(moves) {
		if err := game.Play(must(game.Position().ParseMove(word, chess.English))); err != nil {
			panic(err)
		}
	}
	return game
}

func TestCheck(t *testing.T) {
	var g guardian.Guardian
	for _, test := range []struct {
		name, fen, before, move string
		warn                    bool
	}{
		{"a good move", "", "", "e4", false},
		{"a gambit", "", "e4 e5", "f4", false},
		{"a trade", "", "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6", false},
		{"a piece for a pawn", "", "e4 e5 Nf3 Nc6", "Nxe5", true},
		{"a piece for a pawn, with another to come", "rnbqkbnr/1p3p2/p1p1p3/3p3p/P2NP1p1/2N3P1/1PPP1P1P/R1BQKB1R w KQkq - 0 8", "", "Nxc6", true},
		{"a threat ignored", "", "e4 d5 exd5 Qxd5 Nc3", "a6", true},
		{"a fork", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 20", "", "h6", true},
		{"a queen left to take, and more later", "7r/1pq2pk1/p1p3p1/P2p4/4P1P1/1PP3Q1/5PP1/R4RK1 b - - 2 24", "", "dxe4", true},
		{"mate in one", "", "e4 e5 Bc4 Nc6 Qh5", "Nf6", true},
		{"a mate that nothing stops", "7k/p7/6K1/8/8/8/8/1R6 b - - 0 40", "", "a6", false},
		{"a piece lost whatever is played", "r3k3/ppN2ppp/8/8/8/8/PP3PPP/6K1 b - - 0 20", "", "Kd7", false},
		{"a sacrifice that mates", "r6k/6pp/7N/8/8/1Q6/8/7K w - - 0 30", "", "Qg8", false},
		{"a piece lost when far ahead", "4k3/pp6/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 20", "e3 Ke7", "Ba6", true},
		{"the same, with a pawn to promote", "8/1R6/2k2p2/p1B5/P1B3P1/2P5/7P/6K1 w - - 1 35", "", "h3", true},
		{"a guard that cannot take back", "r6r/1pp2kp1/p6p/4n2P/1b2n3/3P3P/PP2PP2/RNB1KB1R w KQ - 1 14", "", "Nc3", true},
		{"a rook taken by a pawn that promotes", "rnbqk1nr/pp1pbppp/2p5/8/1P2P3/P4N2/1pP2PPP/R2QKB1R w KQkq - 0 8", "", "Bd3", true},
		{"a fork that a check only delays", "2k5/1pp3p1/p7/4p3/8/bP1bP2R/P2NNK2/3R4 b - - 0 21", "", "Bb4", true},
		{"a rook taken on the way to a mate", "r5k1/1ppr1pp1/7p/p3p3/P3P3/R2P1Q2/1q3PPP/5R1K w - - 0 20", "", "Rc1", true},
		{"a bishop for a pawn, with a fork to follow", "r1bq1rk1/pp2b1pp/n1ppP3/5n2/P4N1P/6P1/1PP1NP2/R1BQKB1R b KQ - 0 12", "", "Bxe6", true},
		{"a promotion, which takes no piece", "1r6/8/6K1/5p2/1bk1p2P/3p4/6P1/8 w - - 2 44", "", "Kh6", false},
	} {
		game := gameFrom(test.fen, test.before)
		m := must(game.Position().ParseMove(test.move, chess.English))
		verdict, warn, err := g.Check(t.Context(), game, m)
		if warn != test.warn || err != nil || warn && (verdict.Played.Move() != m || len(verdict.Played.Moves) < 2) {
			t.Errorf("%s: got %v, %v, %v", test.name, verdict, warn, err)
		}
	}
}

func TestLostPiece(t *testing.T) {
	for moves, want := range map[string]string{
		"Bxc6 dxc6":                  "none []",
		"Bxc6 dxc6 Nxe5 Qd4 a3 Qxe5": "knight [d7c6 f3e5 d8d4 a2a3 d4e5]",
		"Nxe5 axb5 Qh5 Nxe5":         "bishop [a6b5]",
		"d4 exd4":                    "none []",
	} {
		const before = "e4 e5 Nf3 Nc6 Bb5 a6 "
		v := robot.Verdict{Position: gameFrom("", before).Position(), Played: robot.Line{Moves: gameFrom("", before+moves).Moves()[6:]}}
		if got := fmt.Sprintln(guardian.LostPiece(v)); got != want+"\n" {
			t.Errorf("%s: got %s", moves, got)
		}
	}
}

// With no bound on its work, the count of material would not end.
func TestABoardFullOfQueensIsAnswered(t *testing.T) {
	var g guardian.Guardian
	game := gameFrom("kr6/nb6/qqqqqqqq/8/8/QQQQQQQQ/6BN/6RK w - - 0 1", "")
	if _, warn, err := g.Check(t.Context(), game, chess.Move{From: chess.G1, To: chess.F1}); err != nil {
		t.Errorf("got %v, %v", warn, err)
	}
}

func TestChance(t *testing.T) {
	var g guardian.Guardian
	for _, test := range []struct{ name, fen, before, want string }{
		{"nothing", "", "e4 e5", ""},
		{"only a pawn", "", "e4 e5 Nf3 a6", ""},
		{"a queen", "", "e4 e5 Nf3 Qg5", "f3g5"},
		{"a guarded knight", "", "e4 e5 Nf3 Nc6 Bb5 a6", ""},
		{"a poisoned knight", "4r1k1/5ppp/8/3n4/8/8/5PPP/3R2K1 w - - 0 30", "", ""},
		{"a mate", "", "e4 e5 Bc4 Nc6 Qh5 Nf6", "h5f7"},
	} {
		m, found, err := g.Chance(t.Context(), gameFrom(test.fen, test.before))
		if found != (test.want != "") || found && m.String() != test.want || err != nil {
			t.Errorf("%s: got %v, %v, %v", test.name, m, found, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	var g guardian.Guardian
	if _, warn, err := g.Check(t.Context(), chess.NewGame(), chess.Move{From: chess.E2, To: chess.E5}); warn || !errors.As(err, new(*chess.MoveError)) {
		t.Errorf("an illegal move: %v, %v", warn, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, warn, err := g.Check(ctx, gameFrom("", "e4 d5"), chess.Move{From: chess.D1, To: chess.G4}); warn || !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v, %v", warn, err)
	}
}
