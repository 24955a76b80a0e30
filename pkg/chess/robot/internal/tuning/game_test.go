package tuning

import (
	"testing"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/search"
)

func TestTheRefereeEndsAGame(t *testing.T) {
	r := adjudication{winScore: 300, winPlies: 4, drawScore: 10, drawPlies: 2, drawFrom: 3}
	for _, test := range []struct {
		name, fen     string
		scores        []int // White's, ply after ply
		result, plies int
	}{
		{"White's lead", "", []int{300, 400, 299, 300, 300, 300, 300, 0}, 2, 7},
		{"Black's lead", "", []int{300, 0, -300, -300, -300, -300, 0}, 0, 6},
		{"level", "", []int{0, 0, 0, 0, 11, 10, -10, 0}, 1, 7},
		{"White is mated", "8/8/8/8/8/6k1/6q1/6K1 w - - 0 1", nil, 0, 0},
		{"Black is mated", "6k1/6Q1/6K1/8/8/8/8/8 b - - 0 1", nil, 2, 0},
		{"stalemate", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", nil, 1, 0},
	} {
		start, plies := core.Start(), 0
		if test.fen != "" {
			start = *position(t, test.fen)
		}
		result := r.play(t.Context(), start, func(pos *core.Position, _ []uint64) []search.Line {
			var list core.MoveList
			if pos.Generate(&list, core.All); list.Len == 0 {
				return nil
			}
			plies++
			return []search.Line{{Moves: list.Slice(), Score: forWhite(pos, test.scores[plies-1])}}
		})
		if result != test.result || plies != test.plies {
			t.Errorf("%s: %d half points after %d plies, want %d after %d", test.name, result, plies, test.result, test.plies)
		}
	}
}
