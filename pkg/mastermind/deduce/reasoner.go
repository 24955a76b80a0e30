package deduce

import "slices"

// reasoner applies moves to the lines of a game, on one grid at a time.
type reasoner struct {
	lines []line
	moves []*move // the direct ones, the easiest first
	// proved holds all that the lines prove, and secrets is how many fit them.
	proved  Grid
	secrets int
	// work is how many more moves a search may try to find a better explanation.
	work int

	grid                Grid
	overused, colorless bool              // the ways in which the grid contradicts itself
	tallies             [][measures]tally // by line, if fresh
	fresh               []bool
	facts               []Fact // what the last move found
}

// load makes a grid the one that moves apply to.
func (r *reasoner) load(g Grid) {
	if r.grid == g {
		return
	}
	_, overused := g.overused()
	r.grid, r.overused, r.colorless = g, overused, g.colorless() != 0
	clear(r.fresh)
	r.work -= 3 // a new grid costs about three moves
}

// try applies a move to the grid. It returns the new facts, which the next call
// overwrites, or false if the move shows that no secret fits the grid.
func (r *reasoner) try(m *move) (facts []Fact, possible bool) {
	r.work--
	r.facts = r.facts[:0]
	if r.overused || r.colorless {
		shown := r.overused && m.technique == OnlyPlace || r.colorless && m.technique == OnlyColor
		return nil, !shown
	}
	if !r.apply(m) {
		return nil, false
	}
	return r.facts, true
}

func (r *reasoner) apply(m *move) (possible bool) {
	switch m.technique {
	case AbsentMark, ExactMark, MisplacedMark:
		return r.readMarks(&r.lines[m.reads[0].line], markOf(m.technique))
	case NoMatch, NoExact, MatchesFound, ExactFound:
		return r.allFound(m.reads[0])
	case NoMisplaced, MisplacedFound:
		return r.noMoreMisplaced(m.reads[0], m.color)
	case MatchesLeft, ExactLeft, MisplacedLeft:
		return r.justEnough(m.reads[0])
	case ExactBlocked:
		return r.exactBlocked(m.reads[0])
	case CountColor:
		return r.countColor(m.reads[0])
	case NoRoom:
		return r.noRoom(&r.lines[m.reads[0].line])
	case MissingColor:
		return r.missingColor(&r.lines[m.reads[0].line])
	case OnlyPlace:
		return r.onlyPlace()
	case AllColors:
		return r.allColors()
	case CompareLines:
		return r.compareLines(m.reads[0], m.reads[1])
	case AddMatches:
		return r.addMatches(m.reads[0], m.reads[1])
	case AddExact:
		return r.addExact(m.reads)
	case Suppose:
		r.suppose(m)
	case Enumerate:
		r.conclude(m.fact)
	case OnlyColor: // the grid places such a peg by itself
	}
	return true
}

func (r *reasoner) read(at reading) (*line, tally) {
	l := &r.lines[at.line]
	if !r.fresh[at.line] {
		r.tallies[at.line], r.fresh[at.line] = l.tallies(&r.grid), true
	}
	return l, r.tallies[at.line][at.measure]
}

// conclude notes a fact, if it is new.
func (r *reasoner) conclude(f Fact) {
	if !r.grid.knows(f) {
		r.facts = append(r.facts, f)
	}
}

// describe returns a move as a deduction of some facts from a grid.
func (r *reasoner) describe(m *move, g Grid, facts []Fact) Deduction {
	d := Deduction{Technique: m.technique, Facts: facts, Forced: g.forced(facts...), Known: g, Color: m.color, Tallies: r.talliesOf(m, g)}
	switch m.technique {
	case Suppose:
		d.Supposed, d.Chain = m.fact, r.follow(m, g)
	case Enumerate:
		d.Secrets = r.secrets
		for i := range r.lines {
			d.Lines = append(d.Lines, i+1)
		}
	case OnlyColor:
		d.Peg = g.colorless().lowest()
	case OnlyPlace:
		d.Color, _ = g.overused()
	default:
	}
	for _, t := range d.Tallies {
		d.Lines = append(d.Lines, t.Line)
	}
	for _, step := range d.Chain {
		d.Lines = append(d.Lines, step.Lines...)
	}
	slices.Sort(d.Lines)
	d.Lines = slices.Compact(d.Lines)
	return d
}

func (r *reasoner) talliesOf(m *move, g Grid) (tallies []Tally) {
	r.load(g)
	var shared [mostLines]pegSet
	if m.technique == AddExact {
		shared, _ = r.mostPlayed(m.reads)
	} else if len(m.reads) == 2 {
		shared[0], shared[1] = r.shared(m.reads[0], m.reads[1])
	}
	for i, at := range m.reads {
		l, t := r.read(at)
		if l.marks.Len() > 0 {
			t = tally{sure: l.marked(markOf(m.technique))}
		}
		tallies = append(tallies, Tally{
			Line: at.line + 1, Guess: l.guess, Measure: at.measure, Total: t.need + t.sure.len(),
			Sure: slices.Collect(t.sure.all()), Open: slices.Collect(t.open.all()),
			Out: slices.Collect((g.everyPeg() &^ t.sure &^ t.open).all()), Shared: slices.Collect(shared[i].all()),
		})
	}
	return tallies
}
