package chess_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/testenv"
)

func TestPerftSuite(t *testing.T) { checkPerft(t, "perft.epd", math.MaxUint64) }

func TestChess960PerftSuite(t *testing.T) { checkPerft(t, "perft960.epd", 2_000_000) }

// checkPerft checks the counts of a file up to a size, or all of them with -exhaustive.
func checkPerft(t *testing.T, file string, most uint64) {
	t.Parallel()
	if testing.Short() {
		most = 50_000
	}
	data, err := os.ReadFile(testenv.Data(t, file))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(line, ";")
		p := position(t, fields[0])
		for _, field := range fields[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
				t.Fatal(err)
			}
			if want > most && !*exhaustive {
				continue
			}
			if got, _, err := p.Perft(t.Context(), depth, chess.PerftOptions{}); got != want || err != nil {
				t.Errorf("%v: depth %d: %d nodes, %v; want %d", p, depth, got, err, want)
			}
		}
	}
}

func TestPerftOptionsChangeNothing(t *testing.T) {
	for _, options := range []chess.PerftOptions{{}, {Threads: 3}, {Hash: true}, {Threads: -1}} {
		nodes, branches, err := chess.StartingPosition().Perft(t.Context(), 5, options)
		if nodes != 4865609 || len(branches) != 20 || err != nil {
			t.Errorf("%+v: %d nodes in %d branches, %v", options, nodes, len(branches), err)
		}
	}
}

func TestPerftStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for depth, want := range map[int]error{-1: chess.ErrPerftDepth, 33: chess.ErrPerftDepth, 32: context.Canceled} {
		if _, _, err := chess.StartingPosition().Perft(ctx, depth, chess.PerftOptions{}); !errors.Is(err, want) {
			t.Errorf("depth %d: %v, want %v", depth, err, want)
		}
	}
}

func TestMoveGenerationAllocatesNothing(t *testing.T) {
	p, moves := position(t, kiwipete), make([]chess.Move, 0, 256)
	allocations := testing.AllocsPerRun(10, func() {
		for _, m := range p.AppendLegalMoves(moves) {
			if _, err := p.Play(m); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
