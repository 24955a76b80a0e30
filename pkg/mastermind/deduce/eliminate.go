package deduce

import "example.com/game/pkg/mastermind"

// The techniques of this file read the grid alone.

// colorless returns the pegs that have no colour left.
func (g *Grid) colorless() pegSet {
	pegs := g.everyPeg()
	for _, allowed := range g.allowed[:g.colors] {
		pegs &^= allowed
	}
	return pegs
}

// overused finds a colour that needs more pegs than it may have.
func (g *Grid) overused() (_ mastermind.Color, found bool) {
	for c := range g.end() {
		if g.atLeast(c) > g.atMost(c) {
			return c, true
		}
	}
	return 0, false
}

// onlyPlace places each colour that needs every place that it has left.
func (r *reasoner) onlyPlace() bool {
	g := &r.grid
	var taken pegSet
	for c := range g.end() {
		if g.atLeast(c) == g.allowed[c].len() && g.allowed[c]&taken == 0 {
			taken |= g.allowed[c]
			for peg := range g.allowed[c].all() {
				r.conclude(Fact{At, c, peg})
			}
		}
	}
	return true
}

// allColors rules out any other colour, once the known ones fill the secret.
func (r *reasoner) allColors() bool {
	g := &r.grid
	room := int(g.pegs) - g.present()
	for c := range g.end() {
		if room == 0 {
			r.conclude(atMostFact(c, g.atLeast(c)))
		}
	}
	return room >= 0
}
