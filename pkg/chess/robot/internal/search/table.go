package search

import (
	"math/bits"
	"sync/atomic"

	"example.com/game/pkg/chess/internal/core"
)

// A bound says how a stored score relates to the true one.
type bound uint8

const (
	lower bound = 1 << iota // the true score is at least this
	upper                   // the true score is at most this
	exact = lower | upper
)

func boundOf(score, alpha, beta int) bound {
	switch {
	case score >= beta:
		return lower
	case score <= alpha:
		return upper
	}
	return exact
}

// An entry is what is known of one position. It fits one word, so threads
// share the table with no lock and never see half an entry:
//
//	check:16 move:16 score:16 depth:8 bound:2 principal:1 age:5
//
// The zero entry has no bound and no move, and stands for a miss.
type entry uint64

const ages = 32

func (e entry) check() uint16   { return uint16(e >> 48) }
func (e entry) move() core.Move { return core.Move(e >> 32) }
func (e entry) depth() int      { return int(uint8(e >> 8)) }
func (e entry) bound() bound    { return bound(e>>6) & exact }
func (e entry) principal() bool { return e&ages != 0 }
func (e entry) age() int        { return int(e % ages) }

// score returns the stored score as seen from the root. The table counts mates
// from the position itself, which may be met again at another ply.
func (e entry) score(ply int) int { return shiftMate(int(int16(e>>16)), -ply) }

// beats reports whether the entry proves which side of limit the true score is on.
func (e entry) beats(limit, ply int) bool {
	if e.score(ply) >= limit {
		return e.bound()&lower != 0
	}
	return e.bound()&upper != 0
}

// refine returns a static evaluation, or the entry's score if that is known to be nearer the truth.
func (e entry) refine(static, ply int) int {
	if score := e.score(ply); e.beats(static, ply) && !isMate(score) {
		return score
	}
	return static
}

func shiftMate(score, plies int) int {
	switch {
	case score >= MateBound:
		return score + plies
	case score <= -MateBound:
		return score - plies
	}
	return score
}

type bucket [4]atomic.Uint64

const bucketBytes = 32

// A table is the transposition table.
type table struct {
	buckets []bucket
	age     int
}

func newTable(megabytes int) table {
	return table{buckets: onHugePages[bucket](megabytes * (1 << 20 / bucketBytes))}
}

func (t *table) bucket(key uint64) *bucket {
	index, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[index]
}

func (t *table) probe(key uint64) entry {
	b := t.bucket(key)
	for i := range b {
		if e := entry(b[i].Load()); e.check() == uint16(key) {
			return e
		}
	}
	return 0
}

// store replaces the position's own entry, or else the oldest and shallowest.
func (t *table) store(key uint64, move core.Move, score, depth, ply int, kind bound, principal bool) {
	b := t.bucket(key)
	slot, least := 0, infinity
	for i := range b {
		old := entry(b[i].Load())
		if old.check() == uint16(key) {
			if kind != exact && old.age() == t.age && old.depth() > depth+3 {
				return
			}
			if move == core.NoMove {
				move = old.move()
			}
			slot = i
			break
		}
		if worth := old.depth() + int(old.bound()) - 4*((t.age-old.age())&(ages-1)); worth < least {
			slot, least = i, worth
		}
	}
	b[slot].Store(key<<48 | uint64(move)<<32 | uint64(uint16(shiftMate(score, ply)))<<16 |
		uint64(depth)<<8 | uint64(kind)<<6 | uint64(oneIf(principal)*ages+t.age))
}

// permille estimates how much of the table the current search has filled.
func (t *table) permille() int {
	used := 0
	for i := range 1000 {
		e := entry(t.buckets[i/4][i%4].Load())
		used += oneIf(e != 0 && e.age() == t.age)
	}
	return used
}
