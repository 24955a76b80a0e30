package clue

import (
	"slices"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// The functions of this file pick, out of all that is known, the facts worth recalling.

// fewest returns the fact that gives the fewest pegs of a colour that is present.
func fewest(known deduce.Grid, c mastermind.Color) deduce.Fact {
	least, _ := known.Count(c)
	return deduce.Fact{Kind: deduce.AtLeast, Color: c, N: least}
}

// noMore returns the fact that gives the most pegs of a colour.
func noMore(known deduce.Grid, c mastermind.Color) deduce.Fact {
	if _, most := known.Count(c); most > 0 {
		return deduce.Fact{Kind: deduce.AtMost, Color: c, N: most}
	}
	return deduce.Fact{Kind: deduce.Absent, Color: c}
}

func total(counts []deduce.Fact) (pegs int) {
	for _, f := range counts {
		pegs += f.N
	}
	return pegs
}

func (w Wording) knownColors(known deduce.Grid) (facts []deduce.Fact) {
	for c := range mastermind.Color(w.Colors) {
		if f := fewest(known, c); f.N > 0 {
			facts = append(facts, f)
		}
	}
	return facts
}

// placesOf returns the pegs that are known to have a colour.
func placesOf(known deduce.Grid, c mastermind.Color, pegs int) (places []int) {
	for peg := 1; peg <= pegs; peg++ {
		if known.Knows(deduce.Fact{Kind: deduce.At, Color: c, N: peg}) {
			places = append(places, peg)
		}
	}
	return places
}

// whySure returns what makes the sure pegs of a tally exact, or matches.
func whySure(known deduce.Grid, t deduce.Tally) (facts []deduce.Fact) {
	if t.Measure == deduce.Exact {
		return standing(t.Guess, t.Sure)
	}
	for _, g := range byColor(standing(t.Guess, t.Sure), deduce.At) {
		facts = append(facts, fewest(known, g.color))
	}
	return facts
}

// whyOut returns what keeps the pegs that do not count out of a tally.
func whyOut(known deduce.Grid, t deduce.Tally) (facts []deduce.Fact) {
	for _, at := range standing(t.Guess, t.Out) {
		c, most := at.Color, noMore(known, at.Color)
		switch {
		case most.Kind == deduce.Absent || t.Measure == deduce.Matches:
			facts = append(facts, most)
		case t.Measure == deduce.Exact:
			facts = append(facts, deduce.Fact{Kind: deduce.NotAt, Color: c, N: at.N})
		case known.Knows(at):
			facts = append(facts, at)
		case most.N < len(pegsWith(t.Guess, c)):
			facts = append(facts, most)
		default: // the colour has too few other places
			for peg := 1; peg <= t.Guess.Len(); peg++ {
				if f := (deduce.Fact{Kind: deduce.NotAt, Color: c, N: peg}); t.Guess.At(peg-1) != c && known.Knows(f) {
					facts = append(facts, f)
				}
			}
		}
	}
	return unique(facts)
}

func unique(facts []deduce.Fact) (kept []deduce.Fact) {
	for _, f := range facts {
		if !slices.Contains(kept, f) {
			kept = append(kept, f)
		}
	}
	return kept
}

// mayCount returns the sure and the open pegs of a tally, in order.
func mayCount(t deduce.Tally) []int {
	return slices.Sorted(slices.Values(slices.Concat(t.Sure, t.Open)))
}
