package deduce

import (
	"cmp"
	"slices"
)

// opposite returns the fact that holds when f, which is not [Exactly], does not.
func (f Fact) opposite() Fact {
	switch f.Kind {
	case At:
		return Fact{NotAt, f.Color, f.N}
	case NotAt:
		return Fact{At, f.Color, f.N}
	case AtLeast:
		return atMostFact(f.Color, f.N-1)
	}
	return Fact{AtLeast, f.Color, f.N + 1}
}

// suppose concludes the opposite of a move's fact, if its chain still leads from
// that fact to a contradiction.
func (r *reasoner) suppose(m *move) {
	g := r.grid
	if g.knows(m.fact) || g.knows(m.fact.opposite()) {
		return
	}
	var used [8]*move
	_, refuted := r.play(used[:0], m.chain, g.With(m.fact), contradiction)
	r.load(g)
	if r.facts = r.facts[:0]; refuted {
		r.conclude(m.fact.opposite())
	}
}

// follow returns the deductions that lead from a supposition to its contradiction.
func (r *reasoner) follow(m *move, g Grid) (chain []Deduction) {
	if forced := g.forced(m.fact); len(forced) > 0 {
		known := g
		known.add(m.fact)
		chain = append(chain, Deduction{Technique: OnlyColor, Facts: forced, Known: known})
	}
	g = g.With(m.fact)
	r.work = max(r.work, clueWork/10) // what is told is worth improving, even late
	return append(chain, r.tell(r.cheapest(m.chain, r.moves, g, contradiction, contradictionWidth), g, contradiction)...)
}

// untold returns the facts that the lines prove and that a grid lacks, the most
// useful kinds first. Of a colour's count it takes only the next peg.
func (r *reasoner) untold(g Grid) (facts []Fact) {
	for c := range g.end() {
		facts = append(facts, atMostFact(c, g.atLeast(c)), Fact{AtLeast, c, g.atLeast(c) + 1})
		for peg := range g.allowed[c].all() {
			facts = append(facts, Fact{At, c, peg}, Fact{NotAt, c, peg})
		}
	}
	facts = slices.DeleteFunc(facts, func(f Fact) bool { return g.knows(f) || !r.proved.knows(f) })
	slices.SortStableFunc(facts, func(a, b Fact) int { return cmp.Compare(a.Kind, b.Kind) })
	return facts
}

// suppositions returns those that the direct moves refute, on a grid where they
// find nothing more by themselves.
func (r *reasoner) suppositions(g Grid) (found []*move) {
	var stuck []Grid // where suppositions led to no contradiction: nor will any fact of these
	facts := r.untold(g)
	for _, fact := range slices.Backward(facts) {
		supposed := fact.opposite()
		if slices.ContainsFunc(stuck, func(g Grid) bool { return g.knows(supposed) }) {
			continue
		}
		if p, possible := r.saturate(r.moves, g.With(supposed)); possible {
			stuck = append(stuck, p.grid)
		} else {
			found = append(found, &move{technique: Suppose, fact: supposed, chain: r.shorten(p.moves, g.With(supposed), contradiction)})
		}
	}
	slices.Reverse(found)
	return found
}
