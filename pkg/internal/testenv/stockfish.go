package testenv

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A Stockfish gives a second opinion on chess positions.
type Stockfish struct {
	tb  testing.TB
	in  io.Writer
	out *bufio.Scanner
}

// An Opinion is a line in UCI notation, and its worth to the side to move.
type Opinion struct {
	Moves      []string
	Centipawns int // 10,000 or its opposite for a mate
	Mate       int // in so many moves; negative if mated
}

// StartStockfish runs the installed Stockfish until the test ends.
func StartStockfish(tb testing.TB) *Stockfish {
	tb.Helper()
	cmd := exec.CommandContext(tb.Context(), Program(tb, "stockfish"))
	in, err := cmd.StdinPipe()
	if err != nil {
		tb.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = cmd.Wait() }) // killed by the context
	return &Stockfish{tb, in, bufio.NewScanner(out)}
}

// Best returns the best lines of a position, fewer if it has fewer moves.
func (s *Stockfish) Best(fen string, lines, nodes int) []Opinion {
	s.tb.Helper()
	fmt.Fprintf(s.in, "setoption name MultiPV value %d\nposition fen %s\ngo nodes %d\n", lines, fen, nodes)
	var best []Opinion
	for s.out.Scan() {
		words := strings.Fields(s.out.Text())
		if slices.Contains(words, "bestmove") {
			return best
		}
		pv := slices.Index(words, "pv")
		if pv < 0 || strings.Contains(s.out.Text(), "bound") {
			continue
		}
		opinion := Opinion{words[pv+1:], number(words, "cp"), number(words, "mate")}
		if opinion.Mate != 0 {
			opinion.Centipawns = 10_000 * max(-1, min(opinion.Mate, 1))
		}
		if rank := number(words, "multipv"); rank > len(best) {
			best = append(best, opinion)
		} else {
			best[rank-1] = opinion
		}
	}
	s.tb.Fatal("Stockfish stopped")
	return nil
}

// number returns the number that follows a word, or 0.
func number(words []string, name string) (n int) {
	if i := slices.Index(words, name); i >= 0 {
		n, _ = strconv.Atoi(words[i+1])
	}
	return n
}
