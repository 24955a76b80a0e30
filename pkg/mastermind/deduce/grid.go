package deduce

import (
	"slices"
	"strings"

	"example.com/game/pkg/mastermind"
)

// Grid is what some facts say of a secret: which colours each peg may have, and
// how many pegs each colour has. It draws only the conclusions that a person
// draws while writing a fact down: a placed peg has no other colour, a colour
// whose pegs are all placed is nowhere else, and a peg with one colour left has
// that colour. Grids compare with ==.
type Grid struct {
	pegs, colors    uint8
	allowed, placed [mastermind.MaxSymbols]pegSet
	least, most     [mastermind.MaxSymbols]int8
}

// NewGrid returns the grid of a player who knows only the rules. Rules that are
// not valid give the zero Grid, which has no peg.
func NewGrid(rules mastermind.Rules) Grid {
	if (mastermind.Variant{Rules: rules}).Validate() != nil {
		return Grid{}
	}
	g := Grid{pegs: uint8(rules.Pegs), colors: uint8(rules.Colors)}
	for color := range rules.Colors {
		g.allowed[color], g.most[color] = g.everyPeg(), int8(rules.Pegs)
		if rules.NoRepeats {
			g.most[color] = 1
		}
	}
	return g
}

// With returns the grid with more facts. It ignores a fact about a colour or a
// peg that the game lacks.
func (g Grid) With(facts ...Fact) Grid {
	for _, f := range facts {
		if g.covers(f) {
			g.add(f)
		}
	}
	for f, found := g.lastColor(); found; f, found = g.lastColor() {
		g.add(f)
	}
	return g
}

// forced returns the pegs that some facts leave with one colour, in order.
func (g Grid) forced(facts ...Fact) (placed []Fact) {
	for _, f := range facts {
		g.add(f)
	}
	for f, found := g.lastColor(); found; f, found = g.lastColor() {
		g.add(f)
		placed = append(placed, f)
	}
	return placed
}

// lastColor finds an unplaced peg that has one colour left.
func (g *Grid) lastColor() (_ Fact, found bool) {
	var once, twice, placed pegSet
	for c, pegs := range g.allowed[:g.colors] {
		once, twice, placed = once|pegs, twice|once&pegs, placed|g.placed[c]
	}
	if pegs := (once &^ twice &^ placed).first(1); pegs != 0 {
		c := slices.IndexFunc(g.allowed[:], func(allowed pegSet) bool { return allowed&pegs != 0 })
		return Fact{At, mastermind.Color(c), pegs.lowest()}, true
	}
	return Fact{}, false
}

// Knows reports whether the grid shows a fact.
func (g Grid) Knows(f Fact) bool { return g.covers(f) && g.knows(f) }

// Count returns the fewest and the most pegs that may have a colour.
func (g Grid) Count(color mastermind.Color) (least, most int) {
	if color >= g.end() {
		return 0, 0
	}
	return g.atLeast(color), g.atMost(color)
}

// String returns the colours that each peg may have, such as "R VB VBJ".
func (g Grid) String() string {
	pegs := make([]string, g.pegs)
	for color := range g.end() {
		for peg := range g.allowed[color].all() {
			pegs[peg-1] += color.String()
		}
	}
	return strings.Join(pegs, " ")
}

// covers reports whether a fact is about this size of game.
func (g *Grid) covers(f Fact) bool {
	if f.Kind == Absent {
		return f.Color < g.end() && f.N == 0
	}
	return f.Color < g.end() && f.Kind >= At && f.Kind <= AtMost && f.N >= 1 && f.N <= int(g.pegs)
}

// end is the first colour that the game lacks.
func (g *Grid) end() mastermind.Color { return mastermind.Color(g.colors) }

func (g *Grid) everyPeg() pegSet { return 1<<g.pegs - 1 }

func (g *Grid) atLeast(c mastermind.Color) int { return int(g.least[c]) }

func (g *Grid) atMost(c mastermind.Color) int { return min(int(g.most[c]), g.allowed[c].len()) }

// unplaced returns the pegs whose colour is not known yet.
func (g *Grid) unplaced() pegSet {
	pegs := g.everyPeg()
	for _, placed := range g.placed[:g.colors] {
		pegs &^= placed
	}
	return pegs
}

// present returns how many pegs have a known colour, whether placed or not.
func (g *Grid) present() (n int) {
	for _, least := range g.least[:g.colors] {
		n += int(least)
	}
	return n
}

func (g *Grid) knows(f Fact) bool {
	switch f.Kind {
	case At:
		return g.placed[f.Color].has(f.N)
	case NotAt:
		return !g.allowed[f.Color].has(f.N)
	case AtLeast:
		return g.atLeast(f.Color) >= f.N
	case Exactly:
		return g.atLeast(f.Color) >= f.N && g.atMost(f.Color) <= f.N
	}
	return g.atMost(f.Color) <= f.N
}

func (g *Grid) add(f Fact) {
	c, n := f.Color, int8(f.N)
	switch f.Kind {
	case At:
		for other := range g.end() {
			g.allowed[other] &^= onePeg(f.N)
		}
		g.allowed[c] |= onePeg(f.N)
		g.placed[c] |= onePeg(f.N)
		g.least[c] = max(g.least[c], int8(g.placed[c].len()))
	case NotAt:
		g.allowed[c] &^= onePeg(f.N)
	case AtLeast:
		g.least[c] = max(g.least[c], n)
	case Exactly:
		g.least[c], g.most[c] = max(g.least[c], n), min(g.most[c], n)
	case Absent, AtMost:
		g.most[c] = min(g.most[c], n)
	}
	if g.placed[c].len() >= int(g.most[c]) {
		g.allowed[c] &= g.placed[c]
	}
}

// atMostFact says that a colour has n pegs or fewer.
func atMostFact(c mastermind.Color, n int) Fact {
	if n == 0 {
		return Fact{Absent, c, 0}
	}
	return Fact{AtMost, c, n}
}
