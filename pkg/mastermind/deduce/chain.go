package deduce

import (
	"cmp"
	"math"
	"slices"
)

// goal is where a chain of moves must lead.
type goal int

const (
	solution      goal = iota // every peg is placed
	contradiction             // no secret fits the grid
)

// play applies moves to a grid until a goal is reached, and appends those that
// did something to used.
func (r *reasoner) play(used, moves []*move, g Grid, to goal) (_ []*move, reached bool) {
	r.load(g)
	for _, m := range moves {
		facts, possible := r.try(m)
		if !possible {
			return append(used, m), true
		}
		if len(facts) > 0 {
			used = append(used, m)
			if r.load(r.grid.With(facts...)); to == solution && r.grid.unplaced() == 0 {
				return used, true
			}
		}
	}
	return used, false
}

// path is a chain of moves, and the grid that it leads to.
type path struct {
	moves []*move
	grid  Grid
	rank  float64 // the lower, the more promising
}

func byRank(a, b path) int { return cmp.Compare(a.rank, b.rank) }

// saturate applies some moves until they find nothing more, or a contradiction.
func (r *reasoner) saturate(among []*move, g Grid) (p path, possible bool) {
	for {
		before := len(p.moves)
		moves, refuted := r.play(p.moves, among, g, contradiction)
		if p.moves, p.grid, g = moves, r.grid, r.grid; refuted || len(moves) == before {
			return p, !refuted
		}
	}
}

// shorten drops the moves that a chain reaches its goal without.
func (r *reasoner) shorten(moves []*move, g Grid, to goal) []*move {
	moves, _ = r.play(nil, moves, g, to)
	before := make([]Grid, len(moves))
	for i, m := range moves {
		r.load(g)
		facts, _ := r.try(m)
		before[i], g = g, g.With(facts...)
	}
	var rest []*move
	for i := len(moves) - 2; i >= 0; i-- {
		var reached bool
		if rest, reached = r.play(rest[:0], moves[i+1:], before[i], to); reached {
			moves = append(moves[:i], rest...)
		}
	}
	return moves
}

// cheapest looks among some moves for a cheaper chain than best to the same goal.
// It is a beam search: of each length, it keeps the width most promising chains.
func (r *reasoner) cheapest(best, moves []*move, start Grid, to goal, width int) []*move {
	best = r.shorten(best, start, to)
	longest := len(best)
	if to == solution {
		longest += 3 // a longer chain often has moves to drop
	}
	seen := map[Grid]int{} // the lowest cost of reaching each grid
	for beam := []path{{grid: start}}; len(beam) > 0 && r.work > 0; {
		var next []path
		for _, p := range beam {
			r.load(p.grid)
			for _, m := range moves {
				facts, possible := r.try(m)
				if possible && len(facts) == 0 {
					continue
				}
				g, cost := p.grid.With(facts...), costOf(p.moves)+m.cost()
				if !possible || to == solution && g.unplaced() == 0 {
					if chain := r.shorten(append(slices.Clip(p.moves), m), start, to); costOf(chain) < costOf(best) {
						best = chain
					}
					r.load(p.grid)
				} else if lowest, met := seen[g]; (!met || cost < lowest) && len(p.moves)+1 < longest {
					seen[g] = cost
					next = append(next, path{append(slices.Clip(p.moves), m), g, g.rank(cost)})
				}
			}
		}
		slices.SortStableFunc(next, byRank)
		beam = next[:min(len(next), width)]
	}
	return best
}

// rank weighs what is left to learn, in bits, against the cost of coming so far.
func (g *Grid) rank(cost int) float64 {
	const costOfABit = 45
	secrets := 1 << g.unplaced().len()
	for peg := range g.everyPeg().all() {
		colors := 0
		for _, pegs := range g.allowed[:g.colors] {
			if pegs.has(peg) {
				colors++
			}
		}
		secrets *= max(colors, 1)
	}
	return math.Log2(float64(secrets)) - float64(g.present()) + float64(cost)/costOfABit
}

// neededFacts returns, for each move of a chain, the facts that its goal needs.
func (r *reasoner) neededFacts(moves []*move, start Grid, to goal) [][]Fact {
	facts := make([][]Fact, len(moves))
	r.load(start)
	for i, m := range moves {
		found, _ := r.try(m)
		facts[i] = slices.Clone(found)
		r.load(r.grid.With(found...))
	}
	for i := range slices.Backward(moves) {
		for j := len(facts[i]) - 1; j >= 0 && len(facts[i]) > 1; j-- {
			all := facts[i]
			if facts[i] = slices.Delete(slices.Clone(all), j, j+1); !r.proves(moves, facts, start, to) {
				facts[i] = all
			}
		}
	}
	return facts
}

// tell returns a chain as deductions.
func (r *reasoner) tell(moves []*move, start Grid, to goal) []Deduction {
	facts, chain := r.neededFacts(moves, start, to), make([]Deduction, len(moves))
	for i, m := range moves {
		chain[i] = r.describe(m, start, facts[i])
		start = start.With(facts[i]...)
	}
	return chain
}

// proves reports whether each move gives its facts from those before alone, and
// whether they reach the goal.
func (r *reasoner) proves(moves []*move, facts [][]Fact, g Grid, to goal) bool {
	r.load(g)
	for i, m := range moves {
		found, possible := r.try(m)
		if !possible {
			return i == len(moves)-1
		}
		if slices.ContainsFunc(facts[i], func(f Fact) bool { return !slices.Contains(found, f) }) {
			return false
		}
		r.load(r.grid.With(facts[i]...))
	}
	return to == solution && r.grid.unplaced() == 0
}
