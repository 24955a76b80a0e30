package endings

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

func TestLongestMatesAreTheKnownOnes(t *testing.T) {
	for role, want := range map[core.Role]int{core.Queen: 10, core.Rook: 16, core.Pawn: 28} {
		longest := uint8(0)
		for i := range 64 * 64 * 64 {
			longest = max(longest, tables()[role][core.White][i>>12][i>>6&63][i&63])
		}
		if got := int(longest) / 2; got != want {
			t.Errorf("%v: the longest mate takes %d moves, want %d", chess.Role(role), got, want)
		}
	}
}

// value is positive for a win of the side to move, and larger for a quicker one.
func value(pos *core.Position) int {
	if pos.Occupied().Count() < 3 {
		return 0
	}
	plies, wins := Probe(pos)
	if !wins {
		return 0
	}
	return (1000 - plies) * (plies%2*2 - 1)
}

// A table is right if every entry is the best of those that the legal moves lead to.
func TestEntriesFollowFromTheRules(t *testing.T) {
	stride := 11
	if testing.Short() {
		stride = 211
	}
	for i := 0; i < 5<<20; i += stride {
		king, square, lone := core.Square(i&63), core.Square(i>>6&63), core.Square(i>>12&63)
		strong, role := core.Color(i>>18&1), core.Pawn+core.Role(i>>20)
		setup := core.Setup{Ply: i >> 19 & 1}
		setup.Board[king], setup.Board[square] = core.MakePiece(strong, core.King), core.MakePiece(strong, role)
		setup.Board[lone] = core.MakePiece(strong.Other(), core.King)
		if king == square || square == lone || lone == king || role == core.Pawn && square.Rank()%7 == 0 {
			continue
		}
		pos := setup.Position()
		if pos.AttackersTo(pos.King(pos.Turn().Other()), pos.Occupied())&pos.ByColor(pos.Turn()) != 0 {
			continue
		}
		var list core.MoveList
		pos.Generate(&list, core.All)
		want := -1000
		if list.Len == 0 && pos.Checkers() == 0 {
			want = 0
		}
		for _, m := range list.Slice() {
			next := pos
			next.Play(m)
			after := value(&next)
			want = max(want, min(max(after, -1), 1)-after)
		}
		if got := value(&pos); got != want {
			t.Fatalf("%s is worth %d, but its best move %d", chess.Position(pos).FEN(), got, want)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		solve()
	}
}
