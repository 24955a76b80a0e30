package search

const cacheSize = 1 << 17

// A cache keeps the static evaluations of recent positions, since each iteration
// meets many of the last one's.
type cache struct {
	entries [cacheSize]uint64 // a key, with a score for its low 16 bits
	// A tag is the top byte of an entry's key. The tags are small enough to stay
	// in the processor's cache, so that a miss seldom waits for memory.
	tags [cacheSize]uint8
}

func (c *cache) slot(key uint64) (tag *uint8, entry *uint64) {
	return &c.tags[key%cacheSize], &c.entries[key%cacheSize]
}

// evaluate returns the static evaluation at ply, fading as the fifty-move draw nears.
func (w *worker) evaluate(ply int) int {
	f := &w.frames[ply]
	key := f.pos.Key()
	tag, entry := w.cache.slot(key)
	if *tag != uint8(key>>56) || (*entry^key)>>16 != 0 {
		score := clamp(w.evaluator.Evaluate(&f.pos, ply), MateBound/2)
		*tag, *entry = uint8(key>>56), key&^0xffff|uint64(uint16(score))
	}
	score := int(int16(*entry))
	if score == draw {
		return draw // a known draw needs no correction
	}
	return score*(256-f.pos.HalfmoveClock())/256 + weigh(f.correction(), w.params.Correction)/64
}
