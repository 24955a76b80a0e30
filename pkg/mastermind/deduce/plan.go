package deduce

import "slices"

// The widths of the beam searches. Wider ones gain little for their time.
const (
	solutionWidth      = 56 // among the chains to the solution
	contradictionWidth = 3  // among the chains from a supposition
	suppositionWidth   = 3  // among the suppositions to go on with
	shortlist          = 6  // the suppositions whose chains are worth improving
)

// branch is a path to a grid where the direct moves are stuck, or to the solution.
type branch struct {
	path
	last   *move // its latest supposition
	before Grid  // where that was made
	cost   int   // of all its suppositions
}

// plan returns a short chain from a grid to the only secret that fits the lines.
// It first chooses the suppositions, by how far the direct moves go after each,
// then looks for the shortest way through them. With giveUp, it returns nil
// rather than work more than it may.
func (r *reasoner) plan(start Grid, giveUp bool) []*move {
	direct, _ := r.saturate(r.moves, start)
	pool, reserve := slices.Clone(r.moves), r.work/2
	var best *branch
	for beam := []branch{{path: direct}}; len(beam) > 0; {
		var next []branch
		for i, a := range beam {
			switch {
			case a.grid.unplaced() == 0:
				if best == nil || a.cost < best.cost {
					best = &a
				}
			case best != nil && a.cost+costs[Suppose] >= best.cost:
			case r.work > reserve || i == 0 && best == nil && !giveUp:
				next = append(next, r.unblock(a)...)
			}
		}
		next = mostPromising(next, shortlist)
		for i := range next {
			a := &next[i]
			if a.last.technique == Suppose && r.work > reserve {
				a.cost -= a.last.cost()
				a.last.chain = r.cheapest(a.last.chain, r.moves, a.before.With(a.last.fact), contradiction, contradictionWidth)
				a.cost += a.last.cost()
			}
			pool = append(pool, a.last)
		}
		beam = distinct(mostPromising(next, shortlist), suppositionWidth)
	}
	if best == nil {
		return nil
	}
	return r.simplest(best.moves, pool, start)
}

// simplest returns a way to the solution with the easiest techniques that keep it
// short, or else the cheapest that it finds: a beginner gains nothing from a
// clever move that saves a step.
func (r *reasoner) simplest(known, pool []*move, start Grid) []*move {
	const short = 10
	for _, hardest := range []Technique{NoMisplaced, MisplacedFound, ExactBlocked} {
		easy := slices.DeleteFunc(slices.Clone(pool), func(m *move) bool {
			return costs[m.technique] > costs[hardest] && (m.technique != Suppose || !slices.Contains(known, m))
		})
		if p, _ := r.saturate(easy, start); p.grid.unplaced() == 0 {
			if moves := r.cheapest(p.moves, easy, start, solution, solutionWidth); len(moves) <= short {
				return moves
			}
			break
		}
	}
	return r.cheapest(known, pool, start, solution, solutionWidth)
}

// unblock returns the ways to go on where the direct moves are stuck.
func (r *reasoner) unblock(a branch) (ways []branch) {
	moves := r.suppositions(a.grid)
	if len(moves) == 0 {
		moves = []*move{{technique: Enumerate, fact: r.untold(a.grid)[0]}}
	}
	for _, m := range moves {
		r.load(a.grid)
		facts, _ := r.try(m)
		p, _ := r.saturate(r.moves, a.grid.With(facts...))
		p.moves = slices.Concat(a.moves, []*move{m}, p.moves)
		ways = append(ways, branch{p, m, a.grid, a.cost + m.cost()})
	}
	return ways
}

func mostPromising(branches []branch, n int) []branch {
	for i, a := range branches {
		branches[i].rank = a.grid.rank(a.cost)
	}
	slices.SortStableFunc(branches, func(a, b branch) int { return byRank(a.path, b.path) })
	return branches[:min(len(branches), n)]
}

// distinct returns the first n branches that end on different grids.
func distinct(branches []branch, n int) (kept []branch) {
	for _, a := range branches {
		if len(kept) < n && !slices.ContainsFunc(kept, func(k branch) bool { return k.grid == a.grid }) {
			kept = append(kept, a)
		}
	}
	return kept
}
