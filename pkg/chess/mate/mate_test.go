package mate_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/mate"
)

const middlegame = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestFindGivesTheQuickestMate(t *testing.T) {
	for fen, want := range map[string]int{
		"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1":  1,
		"7k/8/6K1/8/8/8/8/R7 w - - 120 90":   1,
		"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1":  2,
		"8/5P1k/5K2/8/8/8/8/8 w - - 0 1":     2, // by promoting to a rook
		"r6k/6pp/8/4N3/8/1Q6/8/7K w - - 0 1": 4,
		"8/8/8/8/8/2k5/1R6/K7 w - - 0 1":     0,
		"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1":     0,
	} {
		pos := must(chess.ParseFEN(fen))
		line := must(mate.Find(t.Context(), pos, 5))
		if len(line) != max(0, 2*want-1) || want > 0 && must(chess.Replay(pos, line)).Ending() != chess.ByCheckmate {
			t.Errorf("%s: got %v, want mate in %d", fen, line, want)
		}
		if quicker := must(mate.Find(t.Context(), pos, want-1)); quicker != nil {
			t.Errorf("%s: %v is too quick", fen, quicker)
		}
	}
}

// plainKeys is the definition of a forced mate, with no table and no ordering.
func plainKeys(pos chess.Position, moves int) []chess.Move {
	return slices.DeleteFunc(pos.LegalMoves(), func(m chess.Move) bool {
		after := must(pos.Play(m))
		replies := after.LegalMoves()
		if len(replies) == 0 {
			return !after.InCheck()
		}
		return moves == 1 || slices.ContainsFunc(replies, func(reply chess.Move) bool {
			return len(plainKeys(must(after.Play(reply)), moves-1)) == 0
		})
	})
}

func TestAgreesWithThePlainDefinition(t *testing.T) {
	random, mates := rand.New(rand.NewPCG(1, 0)), 0
	for range 40 {
		pos := must(chess.ParseFEN("7k/p7/5K2/8/8/8/1P6/R7 w - - 0 1"))
		for range 2 {
			if moves := pos.LegalMoves(); len(moves) > 0 {
				pos = must(pos.Play(moves[random.IntN(len(moves))]))
			}
		}
		want := plainKeys(pos, 3)
		if got := must(mate.Keys(t.Context(), pos, 3)); !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, want %v", pos.FEN(), got, want)
		}
		if mates += min(len(want), 1); testing.Short() && mates > 1 {
			return
		}
	}
	if mates == 0 || mates == 40 {
		t.Errorf("%d positions of 40 have a mate; want some of each kind", mates)
	}
}

func TestDefend(t *testing.T) {
	const philidor = "r6k/5Npp/8/8/8/1Q6/8/7K b - - 1 1"
	for _, test := range []struct {
		fen   string
		moves int
		want  string
	}{
		{philidor, 3, "{h8g8 false 3}"},
		{philidor, 2, "{h8g8 true 0}"},
		{"r5k1/6pp/7N/8/8/1Q6/8/7K b - - 3 2", 4, "{g8h8 false 2}"}, // Kf8 is mated at once
		{"R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1", 0, "{0000 false 0}"},
		{"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", 3, "{0000 true 0}"},
	} {
		if got := fmt.Sprint(must(mate.Defend(t.Context(), must(chess.ParseFEN(test.fen)), test.moves))); got != test.want {
			t.Errorf("%s in %d: got %s, want %s", test.fen, test.moves, got, test.want)
		}
	}
}

func TestACancelledProofClaimsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pos := must(chess.ParseFEN(middlegame))
	if line, err := mate.Find(ctx, pos, 1000); line != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("Find: %v, %v", line, err)
	}
	if keys, err := mate.Keys(ctx, pos, 1000); keys != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("Keys: %v, %v", keys, err)
	}
	if defence, err := mate.Defend(ctx, pos, 1000); defence.Escapes || !errors.Is(err, context.Canceled) {
		t.Errorf("Defend: %v, %v", defence, err)
	}
}

func BenchmarkRefute(b *testing.B) {
	pos := must(chess.ParseFEN(middlegame))
	for moves := 3; moves <= 5; moves++ {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			for b.Loop() {
				must(mate.Find(b.Context(), pos, moves))
			}
		})
	}
}
