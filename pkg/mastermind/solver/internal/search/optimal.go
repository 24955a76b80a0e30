package search

import "example.com/game/pkg/mastermind/solver/internal/kernel"

// proveOpening finds the cost of the whole game, trying only the given first
// guesses, and returns the first of them that reaches it.
func (w *worker) proveOpening(p position, list []candidate) (opening kernel.Code) {
	best := newRecord(unbounded)
	w.team.meter.plan(len(list) * len(p.secrets))
	for _, c := range list {
		if w.try(p, c.guess, best) {
			opening = c.guess
		}
		if w.halted() {
			break
		}
		w.team.meter.advance(len(p.secrets), 0)
	}
	return opening
}

// optimal returns a guess that starts a strategy of the least cost. Costs do not
// depend on what the memo holds or on who filled it, and nor does the order of
// the guesses: so every run chooses the same one.
func (w *worker) optimal(p position) kernel.Code {
	if guess, cost := obvious(p.secrets, p.branches); cost > 0 {
		return guess
	}
	cost := w.solve(p, w.glance(p.secrets, p.branches), unbounded)
	list := w.contenders(p, cost+1)
	defer func() { w.candidates = w.candidates[:len(w.candidates)-len(list)] }()
	for i := 0; i < len(list) && !w.halted(); i++ {
		if w.try(p, list[i].guess, newRecord(cost+1)) {
			return list[i].guess
		}
	}
	return p.secrets[0] // only when halted
}
