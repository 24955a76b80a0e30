package search

import (
	"slices"
	"sync/atomic"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// incumbent is the cost to beat in a position. Workers lower it as they go.
type incumbent struct{ cost atomic.Int32 }

func newIncumbent(cost int) *incumbent {
	r := &incumbent{}
	r.cost.Store(int32(cost))
	return r
}

func (r *incumbent) get() int { return int(r.cost.Load()) }

// lower reports whether cost beats the incumbent, which it then becomes.
func (r *incumbent) lower(cost int) bool {
	for old := r.get(); cost < old; old = r.get() {
		if r.cost.CompareAndSwap(int32(old), int32(cost)) {
			return true
		}
	}
	return false
}

// solve returns the cost of a position, given a bound v. If that is not
// under limit, it may return any value from limit up to the cost.
func (w *worker) solve(p position, v bound, limit int) int {
	if w.width != unbounded {
		return w.solveNarrowly(p, v, limit)
	}
	if v = w.scanBound(p, v, limit); v.solved || int(v.cost) >= limit {
		return int(v.cost)
	}
	best := newIncumbent(limit)
	if v.scanned() {
		p.branches = int(v.branches)
	}
	if len(p.secrets) < manySecrets && v.scanned() {
		w.try(p, kernel.FromDigits(v.hint, w.pegs), best) // a low incumbent shortens the list
	}
	if best.get() > int(v.cost) {
		list := w.allCandidates(p, best.get())
		w.tryAll(p, list, best, int(v.cost))
		w.candidates = w.candidates[:len(w.candidates)-len(list)]
	}
	if !w.halted() {
		v.cost, v.solved = int32(best.get()), best.get() < limit
		w.memo.put(keyOf(p.secrets, unbounded), v)
		w.count(len(p.secrets))
	}
	return best.get()
}

// solveNarrowly is solve with only w.width guesses tried in each position. A cost
// under limit is that of a real strategy, though maybe not of the best one.
func (w *worker) solveNarrowly(p position, v bound, limit int) int {
	k := keyOf(p.secrets, w.width)
	if known := w.memo.get(k); known.solved || int(known.cost) >= limit {
		return int(known.cost)
	}
	best := newIncumbent(limit)
	list, branches := w.shortlist(p, limit, w.width)
	p.branches = branches
	w.tryAll(p, list, best, int(v.cost))
	w.candidates = w.candidates[:len(w.candidates)-len(list)]
	if !w.halted() {
		w.memo.put(k, bound{cost: int32(best.get()), solved: best.get() < limit})
		w.count(len(p.secrets))
	}
	return best.get()
}

// tryAll lowers the incumbent with each guess in turn, and stops at a lower bound.
func (w *worker) tryAll(p position, list []candidate, best *incumbent, lowerBound int) {
	step := func(w *worker, i int) {
		if c := list[i]; max(c.lowerBound, lowerBound) < best.get() && !w.halted() {
			w.try(p, c.guess, best)
		}
	}
	if len(list) > 0 {
		// The first guess is often the best: the others are cheaper once it is known.
		step(w, 0)
		list = list[1:]
		w.each(len(list), len(p.secrets), step)
	}
}

// try reports whether a guess beats the incumbent. It bounds the cells from below
// in rounds, each slower and tighter than the last, and stops once their sum is too high.
func (w *worker) try(p position, guess kernel.Code, best *incumbent) bool {
	w.spend(len(p.secrets)+tryWork, 3*scoreWork)
	cells := w.split(guess, p.secrets)
	defer w.release(cells, p.secrets)
	total := len(p.secrets)
	for i := range cells {
		cells[i].bound = bound{cost: int32(perfectCost(len(cells[i].secrets), p.branches))}
		total += int(cells[i].cost)
	}
	next := position{branches: p.branches}
	// raise tightens the bound of cell i, and reports whether the guess may still
	// beat the incumbent. The limit is the cell's cost at which the guess fails.
	raise := func(i int, tighten func(c *cell, limit int) bound) bool {
		if c := &cells[i]; !c.solved && total < best.get() {
			next.secrets = c.secrets
			v := tighten(c, best.get()-total+int(c.cost))
			total += int(v.cost - c.cost)
			c.bound = v
		}
		return total < best.get() && !w.halted()
	}
	for i := range slices.Backward(cells) {
		if !raise(i, func(*cell, int) bound { return w.quickBound(next) }) {
			return false
		}
	}
	if w.width == unbounded {
		keys := w.prefetch(cells)
		for i := range slices.Backward(cells) {
			if !raise(i, func(c *cell, _ int) bound { return w.recall(keys[i], c.bound) }) {
				return false
			}
		}
	}
	next.symmetry = p.symmetry.after(guess)
	for i := len(cells) - 1; i >= 0 && w.width == unbounded; i-- {
		if !raise(i, func(c *cell, limit int) bound { return w.scanBound(next, c.bound, limit) }) {
			return false
		}
	}
	for i := range cells {
		if !raise(i, func(c *cell, limit int) bound { return bound{cost: int32(w.solve(next, c.bound, limit))} }) {
			return false
		}
	}
	return best.lower(total)
}

// prefetch returns the keys of the unsolved cells, and starts to load their buckets.
func (w *worker) prefetch(cells []cell) (keys [kernel.MaxClasses]key) {
	for i := range cells {
		if !cells[i].solved {
			keys[i] = keyOf(cells[i].secrets, unbounded)
		}
	}
	w.memo.prefetch(keys[:len(cells)])
	return keys
}
