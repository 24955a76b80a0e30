package peers

import (
	"bufio"
	"fmt"
	"os/exec"
	"testing"
	"time"

	corentings "github.com/corentings/chess/v2"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/testenv"
)

var positions = []struct {
	name, fen string
	depth     int
}{
	{"start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6},
	{"kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5},
	{"endgame", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 7},
}

// race times two ways to do one job, each of which returns how much it did.
func race(b *testing.B, unit string, ours, theirs func() uint64) {
	var ourTime, theirTime time.Duration
	var total uint64
	for b.Loop() {
		start := time.Now()
		got := ours()
		middle := time.Now()
		want := theirs()
		ourTime, theirTime = ourTime+middle.Sub(start), theirTime+time.Since(middle)
		if got != want {
			b.Fatalf("we count %d %s, the peer %d", got, unit, want)
		}
		total += got
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(total)/ourTime.Seconds(), "our-"+unit+"/s")
	b.ReportMetric(float64(total)/theirTime.Seconds(), "peer-"+unit+"/s")
	b.ReportMetric(theirTime.Seconds()/ourTime.Seconds(), "times-faster")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ourPerft(b *testing.B, fen string, depth int) func() uint64 {
	p := must(chess.ParseFEN(fen))
	return func() uint64 {
		nodes, _, err := p.Perft(b.Context(), depth, chess.PerftOptions{})
		if err != nil {
			b.Fatal(err)
		}
		return nodes
	}
}

// Stockfish is started beforehand, so its launch is not timed.
func BenchmarkPerftAgainstStockfish(b *testing.B) {
	stockfish := exec.CommandContext(b.Context(), testenv.Program(b, "stockfish"))
	in, out := must(stockfish.StdinPipe()), bufio.NewScanner(must(stockfish.StdoutPipe()))
	if err := stockfish.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = stockfish.Wait() }) // killed with the context
	perft := func(fen string, depth int) (nodes uint64) {
		fmt.Fprintf(in, "position fen %s\ngo perft %d\n", fen, depth)
		for out.Scan() {
			if _, err := fmt.Sscanf(out.Text(), "Nodes searched: %d", &nodes); err == nil {
				break
			}
		}
		return nodes
	}
	for _, p := range positions {
		perft(p.fen, 1)
		b.Run(p.name, func(b *testing.B) {
			race(b, "nodes", ourPerft(b, p.fen, p.depth), func() uint64 { return perft(p.fen, p.depth) })
		})
	}
}

// Like ours and Stockfish's, this perft counts the last moves without playing them.
func corentingsPerft(p *corentings.Position, depth int) (nodes uint64) {
	moves := p.ValidMoves()
	if depth == 1 {
		return uint64(len(moves))
	}
	for i := range moves {
		nodes += corentingsPerft(p.Update(&moves[i]), depth-1)
	}
	return nodes
}

func BenchmarkPerftAgainstCorentings(b *testing.B) {
	for _, p := range positions {
		b.Run(p.name, func(b *testing.B) {
			race(b, "nodes", ourPerft(b, p.fen, p.depth-1), func() uint64 {
				return corentingsPerft(corentings.NewGame(must(corentings.FEN(p.fen))).Position(), p.depth-1)
			})
		})
	}
}
