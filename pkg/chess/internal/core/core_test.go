package core

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// walk is the plain twin of the attack tables.
func walk(s Square, occupied Bitboard, steps [4][2]int) (attacks Bitboard) {
	for _, step := range steps {
		for f, r := s.File()+step[0], s.Rank()+step[1]; 0 <= f && f < 8 && 0 <= r && r < 8; f, r = f+step[0], r+step[1] {
			attacks |= MakeSquare(f, r).Bit()
			if occupied.Has(MakeSquare(f, r)) {
				break
			}
		}
	}
	return attacks
}

func TestSlidersAgreeWithAWalk(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		occupied := Bitboard(rng.Uint64() & rng.Uint64())
		for s := range NoSquare {
			if BishopAttacks(s, occupied) != walk(s, occupied, [4][2]int{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) ||
				RookAttacks(s, occupied) != walk(s, occupied, [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
				t.Fatalf("wrong attacks from %v among %#x", s, occupied)
			}
		}
	}
}

func TestPerftAllocatesNothing(t *testing.T) {
	p, counter := Start(), NewCounter(t.Context(), false)
	if allocations := testing.AllocsPerRun(1, func() { counter.Count(&p, 4) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestStagesSplitTheLegalMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 100 {
		p := Start()
		for range 200 {
			var all, staged MoveList
			p.Generate(&all, All)
			p.Generate(&staged, Noisy)
			noisy := staged.Len
			p.Generate(&staged, Quiet)
			if staged.Len != all.Len || p.CountMoves() != all.Len {
				t.Fatalf("%d moves in stages, %d at once, %d counted", staged.Len, all.Len, p.CountMoves())
			}
			for i, m := range staged.Slice() {
				isNoisy := p.Captured(m) != NoRole || m.Promotion() != NoRole
				if isNoisy != (i < noisy) || !p.IsLegal(m) || !slices.Contains(all.Slice(), m) {
					t.Fatalf("%v is in the wrong stage, or illegal", m)
				}
			}
			if all.Len == 0 {
				break
			}
			p.Play(all.Moves[rng.IntN(all.Len)])
		}
	}
}

func TestKeyAfterIsRightForOrdinaryMoves(t *testing.T) {
	rng, p := rand.New(rand.NewPCG(5, 5)), Start()
	for range 5000 {
		var list MoveList
		if p.Generate(&list, All); list.Len == 0 || p.HalfmoveClock() > 20 {
			p = Start()
			continue
		}
		before, m := p, list.Moves[rng.IntN(list.Len)]
		p.Play(m)
		ordinary := m.Promotion() == NoRole && p.castling == before.castling && p.enPassant|before.enPassant == 0
		if guess := before.KeyAfter(m); ordinary && guess != p.Key() {
			t.Fatalf("%v leads to the key %#x, not %#x", m, p.Key(), guess)
		}
	}
}
