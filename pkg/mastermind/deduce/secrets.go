package deduce

import "example.com/game/pkg/mastermind"

// enumeration goes through the secrets that fit some lines, peg by peg, and keeps
// what they have in common. It needs no table, so the first clue is as fast as any.
type enumeration struct {
	lines []line
	grid  Grid // every such secret fits it

	secret [mastermind.MaxPegs]mastermind.Color
	count  [mastermind.MaxSymbols]int8
	// needs holds, by peg then by line, what the pegs from that one on must still give.
	needs [mastermind.MaxPegs + 1][]need

	secrets int
	common  Grid
}

type need struct{ exact, matches int }

// enumerate returns all that some lines prove, and how many secrets fit them.
func enumerate(lines []line, g Grid) (proved Grid, secrets int) {
	e := enumeration{lines: lines, grid: g, common: Grid{pegs: g.pegs, colors: g.colors}}
	for c := range g.end() {
		e.common.least[c] = int8(g.pegs)
	}
	for peg := range e.needs {
		e.needs[peg] = make([]need, len(lines))
	}
	for i, l := range lines {
		e.needs[0][i] = need{l.want[Exact], l.want[Matches]}
	}
	e.extend(0)
	return e.common.With(), e.secrets
}

// extend tries each colour after the first pegs of the secret.
func (e *enumeration) extend(done int) {
	if done == int(e.grid.pegs) {
		e.keep()
		return
	}
	for c := range e.grid.end() {
		if e.grid.allowed[c].has(done+1) && e.count[c] < e.grid.most[c] && e.fits(done, c) {
			e.secret[done] = c
			e.count[c]++
			e.extend(done + 1)
			e.count[c]--
		}
	}
}

// fits reports whether each line can still get its counts after one more peg.
func (e *enumeration) fits(done int, c mastermind.Color) bool {
	left := int(e.grid.pegs) - done - 1
	for i, n := range e.needs[done] {
		pegs := e.lines[i].pegsOf[c]
		if pegs.has(done + 1) {
			n.exact--
		}
		if pegs.len() > int(e.count[c]) {
			n.matches--
		}
		if n.exact < 0 || n.matches < 0 || n.exact > left || n.matches > left {
			return false
		}
		e.needs[done+1][i] = n
	}
	return true
}

func (e *enumeration) keep() {
	for i := range e.lines {
		if l := &e.lines[i]; l.marks.Len() > 0 && !l.gives(e.secret[:e.grid.pegs]) {
			return
		}
	}
	for c, n := range e.count[:e.grid.colors] {
		e.common.least[c], e.common.most[c] = min(e.common.least[c], n), max(e.common.most[c], n)
	}
	for i, c := range e.secret[:e.grid.pegs] {
		e.common.allowed[c] |= onePeg(i + 1)
	}
	e.secrets++
}
