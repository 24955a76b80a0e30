package mate

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/board"
	"example.com/game/pkg/chess/internal/core"
)

// A position may come up again later in a line, with fewer moves left.
func TestAKnownMateInTwoIsNoMateInOne(t *testing.T) {
	ladder, err := chess.ParseFEN("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1")
	if err != nil {
		t.Fatal(err)
	}
	p, pos := newProver(t.Context(), 2), core.Position(ladder)
	if p.key(&pos, 2) == core.NoMove {
		t.Fatal("no mate in two")
	}
	if m := p.key(&pos, 1); m != core.NoMove {
		t.Errorf("%v mates in one", board.Unpack(m))
	}
}
