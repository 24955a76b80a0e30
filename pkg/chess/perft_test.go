package chess_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/internal/testenv"
)

func TestPerftSuite(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "perft.epd"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		fields := strings.Split(line, ";")
		pos, err := chess.ParseFEN(fields[0])
		if err != nil {
			t.Error(fields[0], err)
			continue
		}
		for _, field := range fields[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
				t.Fatal(err)
			}
			c := core.Position(pos)
			if got := c.Perft(depth); got != want {
				t.Errorf("%v: depth %d: %d nodes, want %d", pos, depth, got, want)
			}
		}
	}
}
