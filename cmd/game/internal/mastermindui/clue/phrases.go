package clue

import (
	"slices"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// noun is a symbol as a masculine noun, with its articles.
type noun struct {
	one, many text.Message
	articles
}

// articles has two forms of "a": opening starts a sentence.
type articles struct{ a, opening, the, none text.Message }

// noun names a symbol. A word's gender is not known, so it qualifies "pion".
func (w Wording) noun(c mastermind.Color) noun {
	name := w.Alphabet.Name(c)
	switch w.Alphabet.Kind() {
	case mastermind.WordSymbols:
		return noun{wordPeg.With(name), wordPegs.With(name), beforeWord}
	case mastermind.DigitSymbols:
		if name == "8" {
			return noun{text.Literal(name), digits.With(name), beforeEight}
		}
		return noun{text.Literal(name), digits.With(name), beforeConsonant}
	}
	if c == mastermind.Orange {
		return noun{colorNouns[c].one, colorNouns[c].many, beforeVowel}
	}
	return noun{colorNouns[c].one, colorNouns[c].many, beforeConsonant}
}

// Count returns "un rouge" or "deux rouges", for 1 to [mastermind.MaxPegs] pegs.
func (w Wording) Count(c mastermind.Color, n int) text.Message {
	if noun := w.noun(c); n == 1 {
		return noun.a.With(noun.one)
	}
	return text.Join(" ", numbers[n-1], w.noun(c).many)
}

// exactly is [Wording.Count] where English needs "one" rather than "a".
func (w Wording) exactly(c mastermind.Color, n int) text.Message {
	if n == 1 {
		return text.Join(" ", numbers[0], w.noun(c).one)
	}
	return w.Count(c, n)
}

// The returns "le rouge".
func (w Wording) The(c mastermind.Color) text.Message { return w.noun(c).the.With(w.noun(c).one) }

// Place returns "1re place", for a peg counted from 1.
func Place(peg int) text.Message { return place.With(placeOrdinals[peg-1]) }

// InPlaces returns "en 1re et 4e places".
func InPlaces(pegs ...int) text.Message { return inPlaces.With(text.List(ordinals(pegs)), len(pegs)) }

func inAnyPlace(pegs []int) text.Message { return inPlaces.With(text.Alternatives(ordinals(pegs)), 1) }

func ordinals(pegs []int) (words []text.Message) {
	for _, peg := range pegs {
		words = append(words, placeOrdinals[peg-1])
	}
	return words
}

// pegsOf is the pegs, counted from 1, that have one colour.
type pegsOf struct {
	color mastermind.Color
	pegs  []int
}

// byColor groups the facts of one kind about places, in the order of their colours' first use.
func byColor(facts []deduce.Fact, kind deduce.Kind) (groups []pegsOf) {
	for _, f := range facts {
		if f.Kind != kind {
			continue
		}
		i := slices.IndexFunc(groups, func(g pegsOf) bool { return g.color == f.Color })
		if i < 0 {
			i, groups = len(groups), append(groups, pegsOf{color: f.Color})
		}
		groups[i].pegs = append(groups[i].pegs, f.N)
	}
	return groups
}

// standing returns an [deduce.At] fact for each of some pegs of a guess.
func standing(guess mastermind.Code, pegs []int) (facts []deduce.Fact) {
	for _, peg := range pegs {
		facts = append(facts, deduce.Fact{Kind: deduce.At, Color: guess.At(peg - 1), N: peg})
	}
	return facts
}

// Placed names some pegs of a guess by their places: "le rouge en 1re place et le vert en 3e place".
func (w Wording) Placed(guess mastermind.Code, pegs []int) text.Message {
	var names []text.Message
	for _, g := range byColor(standing(guess, pegs), deduce.At) {
		name := w.The(g.color)
		if len(g.pegs) > 1 {
			name = thePlural.With(w.noun(g.color).many)
		}
		names = append(names, text.Join(" ", name, InPlaces(g.pegs...)))
	}
	return text.List(names)
}

// colors names some pegs of a guess wherever they stand: "deux rouges et un deuxième vert".
func (w Wording) colors(guess mastermind.Code, pegs []int) text.Message {
	var names []text.Message
	for _, g := range byColor(standing(guess, pegs), deduce.At) {
		names = append(names, w.more(g.color, playedBefore(guess, g.pegs[0]), len(g.pegs)))
	}
	return text.List(names)
}

// more names n pegs of a colour that come after some others.
func (w Wording) more(c mastermind.Color, others, n int) text.Message {
	switch {
	case others == 0:
		return w.Count(c, n)
	case n == 1:
		return anNth.With(ranks[others-1], w.noun(c).one)
	}
	return severalMore.With(numbers[n-1], w.noun(c).many)
}

// playedBefore returns how many pegs of a peg's colour come before it in a guess.
func playedBefore(guess mastermind.Code, peg int) (n int) {
	for i := range peg - 1 {
		if guess.At(i) == guess.At(peg-1) {
			n++
		}
	}
	return n
}

// pegsWith returns where a guess has a colour.
func pegsWith(guess mastermind.Code, c mastermind.Color) (pegs []int) {
	for i := range guess.Len() {
		if guess.At(i) == c {
			pegs = append(pegs, i+1)
		}
	}
	return pegs
}

// present lists what some facts put in the secret: "un rouge en 2e place et au moins deux verts".
func (w Wording) present(facts []deduce.Fact) (items []text.Message) {
	for _, g := range byColor(facts, deduce.At) {
		items = append(items, text.Join(" ", w.Count(g.color, len(g.pegs)), InPlaces(g.pegs...)))
	}
	var counts []text.Message
	for _, f := range facts {
		if f.Kind == deduce.AtLeast || f.Kind == deduce.Exactly {
			counts = append(counts, w.exactly(f.Color, f.N))
		}
	}
	if len(counts) > 0 {
		counts[0] = atLeast.With(counts[0])
	}
	return append(items, counts...)
}

// missing lists what some facts rule out, each to follow "pas": "de rouge", "de vert en 2e place".
func (w Wording) missing(facts []deduce.Fact) (items []text.Message) {
	for _, f := range facts {
		switch noun := w.noun(f.Color); {
		case f.Kind == deduce.Absent:
			items = append(items, noun.none.With(noun.one))
		case (f.Kind == deduce.AtMost || f.Kind == deduce.Exactly) && f.N < mastermind.MaxPegs:
			items = append(items, noNth.With(ranks[f.N-1], noun.one))
		}
	}
	for _, g := range byColor(facts, deduce.NotAt) {
		noun := w.noun(g.color)
		items = append(items, text.Join(" ", noun.none.With(noun.one), inAnyPlace(g.pegs)))
	}
	return items
}

// mood says that the secret has some things, lacks some, or both.
type mood struct{ has, lacks, both text.Message }

// Facts returns a clause that states some facts: "il y a au moins un rouge, mais pas de vert".
func (w Wording) Facts(facts ...deduce.Fact) text.Message { return w.state(indicative, facts) }

func (w Wording) state(m mood, facts []deduce.Fact) text.Message {
	present, missing := w.present(facts), w.missing(facts)
	switch {
	case len(missing) == 0:
		return m.has.With(text.List(present))
	case len(present) == 0:
		return m.lacks.With(neither(missing))
	}
	return m.both.With(text.List(present), neither(missing))
}

func neither(items []text.Message) text.Message {
	if last := len(items) - 1; last > 0 {
		return norLast.With(chained(nor, items[:last]), items[last])
	}
	return items[0]
}

// chained joins items with a link that takes two.
func chained(link text.Message, items []text.Message) text.Message {
	if len(items) == 1 {
		return items[0]
	}
	return link.With(items[0], chained(link, items[1:]))
}

// sentences joins those that are not the zero Message.
func sentences(all ...text.Message) text.Message {
	return text.Join(" ", slices.DeleteFunc(all, text.Message.IsZero)...)
}
