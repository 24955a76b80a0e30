package search

import (
	"slices"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// proveOpening finds the cost of the whole game, trying only the given first
// guesses, and returns the first of them that reaches it.
func (w *worker) proveOpening(p position, list []candidate) (kernel.Code, Bounds) {
	if w.halted() { // the list may then be incomplete
		return p.secrets[0], Bounds{Lower: perfectCost(len(p.secrets), p.branches)}
	}
	pr := &proof{openings: list, settled: make([]bool, len(list)), best: newIncumbent(unbounded)}
	improved := make([]bool, len(list))
	w.pool.progress.plan(len(list) * len(p.secrets))
	w.prepare(pr, p)
	step := func(w *worker, i int) {
		if improved[i] = !w.halted() && w.try(p, list[i].guess, pr.best); !w.halted() {
			pr.settled[i] = true
			w.pool.progress.advance(len(p.secrets), 0)
		}
	}
	step(w, 0) // the others are cheaper once there is an incumbent
	w.each(len(list)-1, len(p.secrets), func(w *worker, i int) { step(w, i+1) })
	if !slices.Contains(improved[1:], true) {
		return list[0].guess, w.bounds(pr, p)
	}
	// Which of two equal guesses became the incumbent depends on the threads' timing.
	return w.firstToCost(p, list, pr.best.get()), w.bounds(pr, p)
}

// optimal returns a guess that starts a strategy of the least cost. Costs do not
// depend on what the memo holds or on who filled it, and nor does the order of
// the guesses: so every run chooses the same one.
func (w *worker) optimal(p position) kernel.Code {
	if guess, cost := obvious(p.secrets, p.branches); cost > 0 {
		return guess
	}
	cost := w.solve(p, w.known(p), unbounded)
	list := w.allCandidates(p, cost+1)
	defer func() { w.candidates = w.candidates[:len(w.candidates)-len(list)] }()
	return w.firstToCost(p, list, cost)
}

// firstToCost returns the first guess of a list that reaches the position's cost.
func (w *worker) firstToCost(p position, list []candidate, cost int) kernel.Code {
	for i := 0; i < len(list) && !w.halted(); i++ {
		if w.try(p, list[i].guess, newIncumbent(cost+1)) {
			return list[i].guess
		}
	}
	return p.secrets[0] // only when halted
}
