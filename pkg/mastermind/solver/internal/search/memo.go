package search

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// bound is what is known of the cost of a set of secrets.
type bound struct {
	cost     int32  // a lower bound, or the cost itself once solved
	hint     uint32 // once scanned, the digits of the guess with the lowest bound
	branches uint8  // position.branches once scanned, else 0
	solved   bool
}

func (v bound) scanned() bool { return v.branches > 0 }

// key is a 96-bit hash of a set of secrets, and the index bits of its bucket.
type key struct {
	high       uint64
	low, index uint32
}

// keyOf hashes secrets, which are in colour order, as searched at some width.
// The hash decides which entries are evicted, so the book and saved states depend on it.
func keyOf(secrets []kernel.Code, width int) key {
	a, b := uint64(width), ^uint64(width)
	for _, secret := range secrets {
		a = mix(a^secret.Key(), golden)
		b = mix(b+secret.Key(), 0xd6e8feb86659fd93)
	}
	return key{a, uint32(b), uint32(b >> 32)}
}

// golden is 2^64 divided by the golden ratio, the usual hashing multiplier.
const golden = 0x9e3779b97f4a7c15

func mix(x, odd uint64) uint64 {
	high, low := bits.Mul64(x, odd)
	return high ^ low
}

// memo is a transposition table of fixed size, shared by all workers.
type memo struct{ buckets []bucket }

// bucket fills a cache line. It keeps the costliest entry it met and the latest.
type bucket struct {
	mu      sync.Mutex
	entries [2]entry
	touch   atomic.Int64 // only ever read, by prefetch
}

type entry struct {
	high uint64
	low  uint32
	bound
}

func (e *entry) holds(k key) bool { return e.high == k.high && e.low == k.low }

// newMemo returns a memo of about so many buckets.
func newMemo(buckets int) *memo { return &memo{make([]bucket, 1<<bits.Len(uint(buckets-1)))} }

func (m *memo) bucket(k key) *bucket { return &m.buckets[k.index&uint32(len(m.buckets)-1)] }

// prefetch loads the buckets of some keys. Here the cache misses overlap; in get,
// the lock makes each wait for the last.
func (m *memo) prefetch(keys []key) {
	for _, k := range keys {
		m.bucket(k).touch.Load()
	}
}

// get returns the zero bound for a set that it does not know.
func (m *memo) get(k key) (v bound) {
	b := m.bucket(k)
	b.mu.Lock()
	for i := range b.entries {
		if b.entries[i].holds(k) {
			v = b.entries[i].bound
		}
	}
	b.mu.Unlock()
	return v
}

func (m *memo) put(k key, v bound) {
	b := m.bucket(k)
	b.mu.Lock()
	defer b.mu.Unlock()
	e := entry{k.high, k.low, v}
	for i := range b.entries {
		if old := &b.entries[i]; old.holds(k) {
			if !old.solved && v.cost >= old.cost { // another worker may know more
				*old = e
			}
			return
		}
	}
	if v.cost >= b.entries[0].cost {
		b.entries[0], e = e, b.entries[0]
	}
	b.entries[1] = e
}

// all yields the bounds in the memo, which may change meanwhile.
func (m *memo) all(yield func(key, bound) bool) {
	for i := range m.buckets {
		b := &m.buckets[i]
		b.mu.Lock()
		entries := b.entries
		b.mu.Unlock()
		for _, e := range entries {
			if e.cost > 0 && !yield(key{e.high, e.low, uint32(i)}, e.bound) {
				return
			}
		}
	}
}
