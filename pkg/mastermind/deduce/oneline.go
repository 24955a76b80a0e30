package deduce

import "example.com/game/pkg/mastermind"

// The techniques of this file read one line. Each notes its facts, and reports
// whether the grid is still possible.

// allFound rules out the open pegs of a count that the sure ones already reach.
func (r *reasoner) allFound(at reading) bool {
	l, t := r.read(at)
	if t.need == 0 {
		r.atMostOf(l, at.measure, t.open, 0)
	}
	return t.need >= 0
}

// justEnough takes every open peg of a count that needs them all.
func (r *reasoner) justEnough(at reading) bool {
	l, t := r.read(at)
	switch {
	case t.need != t.open.len():
	case at.measure != Misplaced:
		r.atLeastOf(l, at.measure, t.open, t.need)
	default:
		for _, c := range l.colors {
			if t.open&l.pegsOf[c] != 0 {
				r.allMisplaced(l, c, (t.sure|t.open)&l.pegsOf[c])
			}
		}
	}
	return t.need <= t.open.len()
}

// atMostOf concludes what it can from n or fewer of some pegs being exact, or matches.
func (r *reasoner) atMostOf(l *line, measure Measure, pegs pegSet, n int) {
	if measure == Exact {
		for peg := range pegs.all() {
			if n == 0 {
				r.conclude(Fact{NotAt, l.color(peg), peg})
			}
		}
		return
	}
	for _, c := range l.colors {
		if own := pegs & l.pegsOf[c]; own.len() > n {
			r.conclude(atMostFact(c, l.playedBefore(own.lowest())+n))
		}
	}
}

// atLeastOf concludes what it can from n or more of some pegs being exact, or matches.
func (r *reasoner) atLeastOf(l *line, measure Measure, pegs pegSet, n int) {
	failing := pegs.len() - n
	if measure == Exact {
		for peg := range pegs.all() {
			if failing == 0 {
				r.conclude(Fact{At, l.color(peg), peg})
			}
		}
		return
	}
	for _, c := range l.colors {
		if own := pegs & l.pegsOf[c]; own.len() > failing {
			r.conclude(Fact{AtLeast, c, l.playedBefore(own.lowest()) + own.len() - failing})
		}
	}
}

// allMisplaced concludes that a colour has as many misplaced pegs as it can.
func (r *reasoner) allMisplaced(l *line, c mastermind.Color, misplaced pegSet) {
	matches := misplaced | l.pegsOf[c]&r.grid.placed[c]
	r.conclude(Fact{AtLeast, c, matches.len()})
	if matches == l.pegsOf[c] {
		r.atMostOf(l, Exact, misplaced, 0)
	}
}

// noMoreMisplaced keeps a colour from adding to a line's misplaced pegs, once
// they are all known.
func (r *reasoner) noMoreMisplaced(at reading, c mastermind.Color) bool {
	l, t := r.read(at)
	if t.need != 0 || t.sure&l.pegsOf[c] != 0 {
		return t.need >= 0
	}
	g, own := &r.grid, l.pegsOf[c]
	_, exact := r.read(reading{at.line, Exact})
	inPlace := own & g.allowed[c]
	switch {
	case inPlace == 0:
		r.conclude(Fact{Absent, c, 0})
	case inPlace == own && g.atLeast(c) >= own.len() && own&^g.placed[c] != 0:
		r.atLeastOf(l, Exact, own, own.len())
	case inPlace != own || (own&^g.placed[c]).len() > exact.need || g.atMost(c) <= own.len():
		// With one of the colour elsewhere, one of these would not be exact, and the two would pair.
		for peg := range (g.allowed[c] &^ g.placed[c] &^ own).all() {
			r.conclude(Fact{NotAt, c, peg})
		}
	}
	return true
}

// exactBlocked rules a colour out of each place where it would leave a line too
// few exact pegs, by taking the place of one and using up the colour of another.
func (r *reasoner) exactBlocked(at reading) bool {
	l, t := r.read(at)
	if t.need <= 0 || t.need >= t.open.len() {
		return true
	}
	g := &r.grid
	var scarce, plenty pegSet // the open pegs whose colour is lost by using one elsewhere, or by taking their place
	margin := -t.need
	for _, c := range l.colors {
		open, left := t.open&l.pegsOf[c], g.atMost(c)-g.placed[c].len()
		margin += min(open.len(), left)
		if left <= open.len() {
			scarce |= open
		}
		if left >= open.len() {
			plenty |= open
		}
	}
	for _, c := range l.colors {
		if elsewhere := g.allowed[c] &^ g.placed[c] &^ l.pegsOf[c]; scarce&l.pegsOf[c] != 0 && (margin == 0 || margin == 1) {
			if margin == 1 {
				elsewhere &= plenty
			}
			for peg := range elsewhere.all() {
				r.conclude(Fact{NotAt, c, peg})
			}
		}
	}
	return margin >= 0
}

// countColor bounds each colour that a line repeats, when the line's other pegs
// leave it too little of the count, or too much.
func (r *reasoner) countColor(at reading) bool {
	if l, t := r.read(at); t.need > 0 && t.need < t.open.len() {
		r.atLeastOf(l, Matches, t.open, t.need)
		r.atMostOf(l, Matches, t.open, t.need)
	}
	return true
}

// noRoom rules out whatever a line lacks, once its matches and the known pegs
// that it lacks fill the secret.
func (r *reasoner) noRoom(l *line) bool {
	g := &r.grid
	room := int(g.pegs) - l.want[Matches]
	for c := range g.end() {
		room -= max(g.atLeast(c)-l.played(c), 0)
	}
	for c := range g.end() {
		if room == 0 {
			r.conclude(atMostFact(c, max(l.played(c), g.atLeast(c))))
		}
	}
	return room >= 0
}

// missingColor names the pegs that a line does not match, if one colour alone
// can still supply them.
func (r *reasoner) missingColor(l *line) bool {
	g := &r.grid
	missing, sources := int(g.pegs)-l.want[Matches], 0
	var source mastermind.Color
	for c := range g.end() {
		known := max(l.played(c), g.atLeast(c))
		missing -= known - l.played(c)
		if g.atMost(c) > known {
			source, sources = c, sources+1
		}
	}
	if n := max(l.played(source), g.atLeast(source)) + missing; missing > 0 && sources == 1 && n <= int(g.pegs) {
		r.conclude(Fact{AtLeast, source, n})
	}
	return missing <= 0 || sources > 0
}
