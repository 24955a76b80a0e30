package tree_test

import (
	"errors"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

func TestVariationsNestUpToMaxDepth(t *testing.T) {
	e4 := chess.Move{From: chess.E2, To: chess.E4}
	line := []pgn.Move{{Move: e4}}
	nest := func() { line = []pgn.Move{{Move: e4, Variations: [][]pgn.Move{line}}} }
	for range pgn.MaxDepth {
		nest()
	}
	if _, err := tree.FromPGN(&pgn.Game{Moves: line}); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	nest()
	_, err := tree.FromPGN(&pgn.Game{Moves: line})
	if got, ok := errors.AsType[*pgn.Error](err); !ok || got.Problem != pgn.TooDeep {
		t.Errorf("beyond the limit: %v, want TooDeep", err)
	}
}

func TestAClockHasTwoOrThreeFields(t *testing.T) {
	for value, want := range map[string]bool{"5": false, "5:00": true, "1:05:00": true, "1:01:05:00": false} {
		n := tree.Node{Comment: "[%clk " + value + "]"}
		if left, got := n.Clock(); got != want {
			t.Errorf("%s gives %v, %v; want %v", value, left, got, want)
		}
	}
}

func TestAnArrowJoinsTwoSquares(t *testing.T) {
	n := tree.Node{Comment: "[%cal Ge2e2,G0000,Rd1h5]"}
	if got := n.Arrows(); len(got) != 1 || got[0].String() != "Rd1h5" {
		t.Errorf("got %v, want Rd1h5 alone", got)
	}
}

func TestABlankParagraphIsDropped(t *testing.T) {
	n := tree.Node{Comment: "First.\n\n[%eval 0.3]\n\nSecond."}
	if got, want := n.Text(), "First.\n\nSecond."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
