package peers

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/internal/testenv"
)

// With -r pgn-extract checks every move and writes nothing, its cheapest replay.
// Two sizes show that the speed does not depend on the size.
func BenchmarkPGNAgainstPGNExtract(b *testing.B) {
	program := testenv.Program(b, "pgn-extract")
	hundred := must(os.ReadFile(testenv.Data(b, "pgn/chessjs-benchmark.pgn")))
	for _, games := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "games.pgn")
			if err := os.WriteFile(path, bytes.Repeat(append(hundred, "\n\n"...), games/100), 0o600); err != nil {
				b.Fatal(err)
			}
			race(b, "games", func() uint64 { return replay(b, path) }, func() uint64 {
				if complaints := must(exec.Command(program, "-s", "-r", "--quiet", path).CombinedOutput()); len(complaints) > 0 {
					b.Fatalf("%.200s", complaints)
				}
				return uint64(games)
			})
		})
	}
}

func replay(b *testing.B, path string) (games uint64) {
	file := must(os.Open(path))
	defer func() { _ = file.Close() }()
	for _, err := range pgn.NewReader(file).All() {
		if err != nil {
			b.Fatal(err)
		}
		games++
	}
	return games
}
