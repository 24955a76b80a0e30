package clue

import (
	"slices"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// The functions of this file pick, out of all that is known, the facts worth recalling.

// weKnow recalls some facts, if there are any. A limit that comes from a colour's
// lack of places may never have been told, so it says where it comes from.
func (w Wording) weKnow(known deduce.Grid, facts []deduce.Fact) text.Message {
	var told []deduce.Fact
	var placeless, said []text.Message
	for _, f := range facts {
		if f.Kind == deduce.AtMost && w.places(known, deduce.At, f.Color) < f.N && w.Pegs-w.places(known, deduce.NotAt, f.Color) == f.N {
			placeless = append(placeless, w.more(f.Color, f.N, 1))
		} else {
			told = append(told, f)
		}
	}
	if len(told) > 0 {
		said = append(said, w.state(recalled, told))
	}
	if len(placeless) > 0 {
		said = append(said, noRoomFor.With(text.Alternatives(placeless)))
	}
	return sentences(said...)
}

// stranded names the pegs that cannot be misplaced, for lack of another place.
func (w Wording) stranded(known deduce.Grid, t deduce.Tally) text.Message {
	var names []text.Message
	for _, g := range byColor(standing(t.Guess, t.Out), deduce.At) {
		if t.Measure == deduce.Misplaced && slices.ContainsFunc(standing(t.Guess, g.pegs), func(at deduce.Fact) bool { return isStranded(known, t, at) }) {
			names = append(names, w.more(g.color, len(pegsWith(t.Guess, g.color))-len(g.pegs), 1))
		}
	}
	if len(names) == 0 {
		return text.Message{}
	}
	return nowhereElse.With(text.Alternatives(names))
}

// fewest returns the fact that gives the fewest pegs of a colour that is present.
func fewest(known deduce.Grid, c mastermind.Color) deduce.Fact {
	least, _ := known.Count(c)
	return deduce.Fact{Kind: deduce.AtLeast, Color: c, N: least}
}

// noMore returns the fact that gives the most pegs of a colour.
func noMore(known deduce.Grid, c mastermind.Color) deduce.Fact {
	_, most := known.Count(c)
	return atMost(c, most)
}

func atMost(c mastermind.Color, n int) deduce.Fact {
	if n == 0 {
		return deduce.Fact{Kind: deduce.Absent, Color: c}
	}
	return deduce.Fact{Kind: deduce.AtMost, Color: c, N: n}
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

// places counts the pegs that are known to have a colour, with [deduce.At], or not
// to have it, with [deduce.NotAt].
func (w Wording) places(known deduce.Grid, kind deduce.Kind, c mastermind.Color) (n int) {
	for peg := 1; peg <= w.Pegs; peg++ {
		if known.Knows(deduce.Fact{Kind: kind, Color: c, N: peg}) {
			n++
		}
	}
	return n
}

func otherColors(facts []deduce.Fact, c mastermind.Color) []deduce.Fact {
	return slices.DeleteFunc(facts, func(f deduce.Fact) bool { return f.Color == c })
}

// isStranded reports whether only the lack of another place keeps a peg from being misplaced.
func isStranded(known deduce.Grid, t deduce.Tally, at deduce.Fact) bool {
	return !known.Knows(at) && noMore(known, at.Color).N >= len(pegsWith(t.Guess, at.Color))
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
		case !isStranded(known, t, at):
			facts = append(facts, most)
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
