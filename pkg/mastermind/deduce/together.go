package deduce

import "example.com/game/pkg/mastermind"

// The techniques of this file read lines together.

// shared returns open pegs of two lines such that, however many of the first
// line's count, at least as many of the second's do.
func (r *reasoner) shared(first, second reading) (inFirst, inSecond pegSet) {
	a, ta := r.read(first)
	b, tb := r.read(second)
	for _, c := range a.colors {
		ours, theirs := ta.open&a.pegsOf[c], tb.open&b.pegsOf[c]
		switch n := min(ours.len(), theirs.len()); {
		case second.measure == Exact:
			ours, theirs = ours&theirs, ours&theirs
		case first.measure == Matches:
			ours, theirs = ours.first(n), theirs.first(n)
		case n == ours.len() && r.grid.atLeast(c) == r.grid.placed[c].len():
			// An exact peg is a new match, unless it is a known one that had no place yet.
			theirs = theirs.first(n)
		default:
			continue
		}
		inFirst, inSecond = inFirst|ours, inSecond|theirs
	}
	return inFirst, inSecond
}

// compareLines bounds what the shared pegs give both lines: no more than the
// second needs, and no less than the first cannot find in its own pegs.
func (r *reasoner) compareLines(first, second reading) bool {
	a, ta := r.read(first)
	b, tb := r.read(second)
	if ta.need <= 0 || tb.need <= 0 || ta.need >= ta.open.len() || tb.need >= tb.open.len() {
		return true // each line tells more by itself
	}
	inFirst, inSecond := r.shared(first, second)
	own := ta.open &^ inFirst
	fromShared := ta.need - own.len()
	if fromShared > tb.need {
		return false
	}
	if ta.need > tb.need && tb.need < inFirst.len() {
		r.atLeastOf(a, first.measure, own, ta.need-tb.need)
	}
	if fromShared > 0 {
		r.atMostOf(b, second.measure, tb.open&^inSecond, tb.need-fromShared)
	}
	return true
}

// addMatches finds that the matches of two lines fill the secret, even if all their
// shared pegs count in both. Then those do, and nothing else fits.
func (r *reasoner) addMatches(first, second reading) bool {
	a, ta := r.read(first)
	b, tb := r.read(second)
	g := &r.grid
	room := int(g.pegs) - g.present() - ta.need - tb.need
	if room > 0 {
		return true
	}
	shared, _ := r.shared(first, second)
	if shared.len() >= min(ta.need, tb.need) {
		return true // one line is enough, or two are not
	}
	if room += shared.len(); room == 0 {
		r.atLeastOf(a, Matches, shared, shared.len())
		for c := range g.end() {
			r.conclude(atMostFact(c, max(a.played(c), b.played(c), g.atLeast(c))))
		}
	}
	return room >= 0
}

// mostPlayed returns the open pegs of each line that have the colour which most
// of the lines have there, and how many exact pegs these colours give in all.
func (r *reasoner) mostPlayed(reads []reading) (best [mostLines]pegSet, total int) {
	var lines [mostLines]*line
	var open, agree [mostLines]pegSet // agree[n] holds the pegs where over n lines agree
	var paired [mostLines]pegSet      // by line, its pegs that another has too
	for i, at := range reads {
		l, t := r.read(at)
		lines[i], open[i] = l, t.open
		agree[0] |= t.open
		for j := range i {
			var same pegSet
			for _, c := range l.colors {
				same |= l.pegsOf[c] & lines[j].pegsOf[c] & t.open
			}
			agree[2] |= same & paired[i]
			agree[1] |= same
			paired[i], paired[j] = paired[i]|same, paired[j]|same
		}
	}
	for i := range reads {
		best[i] = paired[i] | open[i]&^agree[1]
	}
	return best, agree[0].len() + agree[1].len() + agree[2].len()
}

// addExact finds that some lines need as many exact pegs as the places can give
// them. Then each place has a colour that most of the lines have there.
func (r *reasoner) addExact(reads []reading) bool {
	need := 0
	var pegs pegSet
	for _, at := range reads {
		_, t := r.read(at)
		if t.need <= 0 || t.need >= t.open.len() {
			return true // this line tells more by itself
		}
		need, pegs = need+t.need, pegs|t.open
	}
	if need < pegs.len() {
		return true
	}
	best, total := r.mostPlayed(reads)
	if need != total {
		return need < total
	}
	for peg := range pegs.all() {
		var chosen [mastermind.MaxSymbols]bool
		var last mastermind.Color
		choices := 0
		for i, at := range reads {
			if c := r.lines[at.line].color(peg); best[i].has(peg) && !chosen[c] {
				chosen[c], last, choices = true, c, choices+1
			}
		}
		if choices == 1 {
			r.conclude(Fact{At, last, peg})
			continue
		}
		for c := range r.grid.end() {
			if !chosen[c] {
				r.conclude(Fact{NotAt, c, peg})
			}
		}
	}
	return true
}
