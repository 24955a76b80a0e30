package search

import "example.com/game/pkg/mastermind/solver/internal/kernel"

// Bounds brackets the least total.
type Bounds struct {
	Lower int // no strategy costs less
	Upper int // some strategy costs this; 0 until one is found
}

// proof records the progress on each first guess, to give bounds if the search is stopped.
type proof struct {
	openings []candidate
	settled  []bool       // by opening: it costs best or more
	best     *incumbent   // the cost of the best settled opening
	quick    kernel.Sizes // by answer to the first opening: the cost of a quick strategy
	hasQuick bool
}

// prepare gives a proof its first bounds, for a small share of its time: a quick
// strategy for the first opening, and a scan of the cells of each.
func (w *worker) prepare(pr *proof, p position) {
	w.eachCell(p, pr.openings[0].guess, func(w *worker, c cell, next position) {
		defer func(width int) { w.width = width }(w.width)
		v := w.quickBound(next)
		if w.width = 1; !v.solved {
			v.cost = int32(w.solve(next, v, unbounded))
		}
		pr.quick[c.answer] = v.cost
	})
	pr.hasQuick = !w.halted()
	for _, opening := range pr.openings {
		w.eachCell(p, opening.guess, func(w *worker, _ cell, next position) { w.scanBound(next, w.known(next), unbounded) })
	}
}

// eachCell calls step on each cell of a guess, on any worker, until the search is halted.
func (w *worker) eachCell(p position, guess kernel.Code, step func(*worker, cell, position)) {
	cells, symmetry := w.split(guess, p.secrets), p.symmetry.after(guess)
	defer w.release(cells, p.secrets)
	w.each(len(cells), len(p.secrets), func(w *worker, i int) {
		if !w.halted() {
			step(w, cells[i], position{cells[i].secrets, symmetry, p.branches})
		}
	})
}

// bounds reads the bounds of a proof from the memo.
func (w *worker) bounds(pr *proof, p position) Bounds {
	lower, upper := pr.best.get(), pr.best.get()
	for i, opening := range pr.openings {
		if pr.settled[i] {
			continue
		}
		least, most := len(p.secrets), len(p.secrets)
		cells := w.split(opening.guess, p.secrets)
		for _, c := range cells {
			v := w.known(position{secrets: c.secrets, branches: p.branches})
			if least += int(v.cost); !v.solved {
				v.cost = pr.quick[c.answer]
			}
			most += int(v.cost)
		}
		w.release(cells, p.secrets)
		if lower = min(lower, least); i == 0 && pr.hasQuick {
			upper = min(upper, most)
		}
	}
	if upper == unbounded {
		upper = 0
	}
	return Bounds{lower, upper}
}
