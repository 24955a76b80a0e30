package clue

import (
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind/deduce"
)

// The reasons of this file read lines together.

// twoLines gives the counts of two lines.
func (w Wording) twoLines(a, b deduce.Tally) text.Message {
	if a.Measure == b.Measure {
		return sentences(w.line(a), otherLineHas.With(b.Line, w.ShowCode(b.Guess), b.Total))
	}
	return sentences(w.line(a), w.line(b))
}

func (w Wording) compare(d deduce.Deduction) text.Message {
	a, b := d.Tallies[0], d.Tallies[1]
	own := slices.DeleteFunc(slices.Clone(a.Open), func(peg int) bool { return slices.Contains(a.Shared, peg) })
	said := []text.Message{w.twoLines(a, b), w.weKnow(d.Known, unique(slices.Concat(whySure(d.Known, a), whySure(d.Known, b), whyOut(d.Known, a))))}
	if len(a.Sure)+len(b.Sure) > 0 {
		said = append(said, leftToFind.With(a.Need(), a.Line, b.Need(), b.Line))
	}
	shared := w.name(a, a.Shared)
	if a.Measure == b.Measure {
		said = append(said, inCommon.With(shared))
	} else {
		said = append(said, exactIsAMatch.With(a.Line, shared, b.Line))
	}
	gains := slices.ContainsFunc(d.Facts, isGain)
	if gains {
		said = append(said, surplusIsOwn.With(a.Line, a.Need()-b.Need(), w.name(a, own)))
	}
	if !slices.ContainsFunc(d.Facts, func(f deduce.Fact) bool { return !isGain(f) }) {
		return sentences(said...)
	}
	fromShared := a.Need() - len(own)
	switch {
	case len(own) == 0:
		said = append(said, sharedIsAll.With(a.Line, fromShared))
	case gains:
		said = append(said, restIsShared.With(fromShared))
	default:
		said = append(said, sharedAtLeast.With(a.Line, w.name(a, own), fromShared))
	}
	if left := b.Need() - fromShared; left > 0 {
		return sentences(append(said, littleLeftFor.With(b.Line, left))...)
	}
	return sentences(append(said, nothingLeftFor.With(b.Line))...)
}

func isGain(f deduce.Fact) bool { return f.Kind == deduce.At || f.Kind == deduce.AtLeast }

func (w Wording) addMatches(d deduce.Deduction) text.Message {
	a, b := d.Tallies[0], d.Tallies[1]
	known := w.knownColors(d.Known)
	said, terms := []text.Message{w.twoLines(a, b), w.weKnow(d.Known, known)}, []int{a.Need(), b.Need()}
	if len(known) > 0 {
		terms = slices.Insert(terms, 0, total(known))
	}
	if len(a.Sure)+len(b.Sure) > 0 {
		said = append(said, leftToFind.With(a.Need(), a.Line, b.Need(), b.Line))
	}
	if len(a.Shared) == 0 {
		return sentences(append(said, nothingInCommon.With(sum(terms), w.Pegs))...)
	}
	return sentences(append(said, mustOverlap.With(sum(terms), w.Pegs, len(a.Shared), w.name(a, a.Shared)))...)
}

// sum returns "2 + 3 = 5".
func sum(terms []int) string {
	words, n := make([]string, len(terms)), 0
	for i, term := range terms {
		words[i], n = strconv.Itoa(term), n+term
	}
	return strings.Join(words, " + ") + " = " + strconv.Itoa(n)
}

func (w Wording) addExact(d deduce.Deduction) text.Message {
	var lines, places []text.Message
	var needs []int
	for _, t := range d.Tallies {
		lines, needs = append(lines, lineAndCode.With(t.Line, w.ShowCode(t.Guess))), append(needs, t.Need())
	}
	for peg := 1; peg <= w.Pegs; peg++ {
		var best []deduce.Fact
		for _, t := range d.Tallies {
			if slices.Contains(t.Shared, peg) {
				best = append(best, standing(t.Guess, []int{peg})...)
			}
		}
		var colors []text.Message
		for _, f := range unique(best) {
			colors = append(colors, w.noun(f.Color).one)
		}
		if len(best) > 0 {
			places = append(places, placeGives.With(len(best)/len(colors), InPlaces(peg), text.Alternatives(colors)))
		}
	}
	return sentences(exactInAll.With(text.List(lines), sum(needs)), placesGiveAtBest.With(text.List(places)))
}
