package search

import (
	"math"

	"example.com/game/pkg/chess/internal/core"
)

// A ranking hands out scored moves, best first. It does not sort them, since only
// the first few are wanted at most nodes.
type ranking struct {
	len, taken int
	last       uint32 // the key of the move last handed out
	// A key is a score above a move, so no two are equal. Zeros follow the last.
	keys [256 + 4]uint32
}

// set scores move number i. The score is within ±2¹⁷.
func (r *ranking) set(i int, m core.Move, score int) {
	r.keys[uint8(i)] = uint32(score>>2+1<<15)<<16 | uint32(m)
}

// start readies the first n moves that were set.
func (r *ranking) start(n int) {
	r.len, r.taken, r.last = n, 0, math.MaxUint32
	*(*[4]uint32)(r.keys[uint8(n):]) = [4]uint32{}
}

func (r *ranking) empty() bool { return r.taken == r.len }

// next returns the move whose key is the nearest below the last. The keys above it
// wrap round to a large gap, so the scan needs no branch. Inlined, it would get
// branches from the compiler all the same.
//
//go:noinline
func (r *ranking) next() core.Move {
	below, gap := r.last-1, uint32(math.MaxUint32)
	for i := 0; i < r.len; i += 4 {
		k := (*[4]uint32)(r.keys[uint8(i):])
		gap = min(gap, min(min(below-k[0], below-k[1]), min(below-k[2], below-k[3])))
	}
	r.last, r.taken = below-gap, r.taken+1
	return core.Move(r.last)
}
