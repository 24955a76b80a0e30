package search

// A cache keeps the static evaluations of recent positions, since each iteration
// meets many of the last one's. An entry is a key, with a score for its low 16 bits.
type cache [1 << 16]uint64

func (c *cache) entry(key uint64) *uint64 { return &c[key%uint64(len(c))] }

// evaluate returns the static evaluation at ply, fading as the fifty-move draw nears.
func (w *worker) evaluate(ply int) int {
	f := &w.frames[ply]
	key := f.pos.Key()
	entry := w.cache.entry(key)
	if (*entry^key)>>16 != 0 {
		*entry = key&^0xffff | uint64(uint16(clamp(w.evaluator.Evaluate(&f.pos, ply), MateBound/2)))
	}
	score := int(int16(*entry))
	if score == draw {
		return draw // a known draw needs no correction
	}
	return score*(256-f.pos.HalfmoveClock())/256 + weigh(f.correction(), w.params.Correction)/64
}
