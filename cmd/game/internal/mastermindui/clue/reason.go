package clue

import (
	"slices"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// reason says why a deduction that supposes nothing holds.
func (w Wording) reason(d deduce.Deduction) text.Message {
	switch d.Technique {
	case deduce.AbsentMark, deduce.ExactMark, deduce.MisplacedMark:
		return w.marks(d)
	case deduce.OnlyPlace:
		var counts []deduce.Fact
		for _, g := range byColor(d.Facts, deduce.At) {
			counts = append(counts, fewest(d.Known, g.color))
		}
		return sentences(w.weKnow(d.Known, counts), noOtherPlace.With(total(counts)))
	case deduce.AllColors:
		return sentences(w.weKnow(d.Known, w.knownColors(d.Known)), fillsTheSecret.With(w.Pegs))
	case deduce.CompareLines:
		return w.compare(d)
	case deduce.AddMatches:
		return w.addMatches(d)
	case deduce.AddExact:
		return w.addExact(d)
	case deduce.Enumerate:
		if d.Secrets == 1 {
			return oneSecretFits
		}
		return secretsAgree.With(d.Secrets)
	}
	return sentences(w.line(d.Tallies[0]), w.oneLine(d, d.Tallies[0]))
}

// line returns "La ligne 2, RVBJ, a 2 pions bien placés."
func (w Wording) line(t deduce.Tally) text.Message {
	if t.Total == 0 {
		return lineHasNone.With(t.Line, w.ShowCode(t.Guess), measures[t.Measure].With(1))
	}
	return lineHas.With(t.Line, w.ShowCode(t.Guess), counted(t.Total, t.Measure))
}

// counted returns "2 pions bien placés".
func counted(n int, measure deduce.Measure) text.Message {
	return countedPegs.With(n, measures[measure].With(n))
}

func (w Wording) oneLine(d deduce.Deduction, t deduce.Tally) text.Message {
	switch d.Technique {
	case deduce.NoMatch:
		return noneInTheSecret
	case deduce.NoExact:
		return noneInPlace
	case deduce.MatchesFound:
		return sentences(alreadyKnown.With(t.Total, w.name(t, t.Sure)), othersNotInTheSecret)
	case deduce.ExactFound:
		return sentences(alreadyKnown.With(t.Total, w.name(t, t.Sure)), othersNotInPlace)
	case deduce.NoMisplaced:
		return w.noMoreMisplaced(d, t, wouldMakeOne)
	case deduce.MisplacedFound:
		return sentences(knownElsewhere.With(t.Total, w.name(t, t.Sure)), w.noMoreMisplaced(d, t, wouldMakeOneMore))
	case deduce.MatchesLeft, deduce.ExactLeft, deduce.MisplacedLeft:
		if len(t.Out) == 0 {
			return everyPegCounts
		}
		return sentences(w.weKnow(d.Known, whyOut(d.Known, t)), w.stranded(d.Known, t), onlyTheseLeft.With(t.Total, w.name(t, mayCount(t))))
	case deduce.ExactBlocked:
		return w.exactBlocked(d, t)
	case deduce.CountColor:
		return w.countColor(d, t)
	case deduce.NoRoom:
		return sentences(w.beside(d.Known, t), fillsTheSecret.With(w.Pegs))
	default:
		_, extra := w.unplayed(d.Known, t)
		return sentences(w.beside(d.Known, t), stillMissing.With(w.Pegs-t.Total-extra, w.Pegs, w.The(d.Facts[0].Color)))
	}
}

// name names some pegs of a tally, with their places if its measure depends on them.
func (w Wording) name(t deduce.Tally, pegs []int) text.Message {
	switch t.Measure {
	case deduce.Exact:
		return w.Placed(t.Guess, pegs)
	case deduce.Matches:
		return w.colors(t.Guess, pegs)
	}
	var names []text.Message
	for _, g := range byColor(standing(t.Guess, pegs), deduce.At) {
		names = append(names, w.Count(g.color, len(g.pegs)))
	}
	return text.List(names)
}

func (w Wording) noMoreMisplaced(d deduce.Deduction, t deduce.Tally, wouldMake text.Message) text.Message {
	c := d.Color
	var crossed []deduce.Fact
	for _, peg := range pegsWith(t.Guess, c) {
		if f := (deduce.Fact{Kind: deduce.NotAt, Color: c, N: peg}); d.Known.Knows(f) {
			crossed = append(crossed, f)
		}
	}
	switch d.Facts[0].Kind {
	case deduce.Absent:
		return sentences(w.weKnow(d.Known, crossed), wouldMake.With(elsewhere.With(w.Count(c, 1))))
	case deduce.At:
		return sentences(w.weKnow(d.Known, []deduce.Fact{fewest(d.Known, c)}), wouldMake.With(movedAway.With(w.Count(c, 1))))
	}
	would := wouldMake.With(text.Join(" ", w.noun(c).opening.With(w.noun(c).one), inAnyPlace(byColor(d.Facts, deduce.NotAt)[0].pegs)))
	switch played, most := len(pegsWith(t.Guess, c)), noMore(d.Known, c); {
	case len(crossed) > 0:
		return sentences(w.weKnow(d.Known, crossed), would)
	case most.N <= played:
		return sentences(w.weKnow(d.Known, []deduce.Fact{most}), would)
	case played == 1:
		return sentences(would, notExact.With(w.noun(c).one))
	}
	return sentences(would, notAllExact.With(w.noun(c).many))
}

func (w Wording) exactBlocked(d deduce.Deduction, t deduce.Tally) text.Message {
	var options, cases []text.Message
	var scarce []deduce.Fact
	for _, g := range byColor(standing(t.Guess, t.Open), deduce.At) {
		options = append(options, text.Join(" ", w.The(g.color), inAnyPlace(g.pegs)))
		if _, most := d.Known.Count(g.color); most-w.places(d.Known, deduce.At, g.color) <= len(g.pegs) {
			scarce = append(scarce, noMore(d.Known, g.color))
		}
	}
	for _, g := range byColor(d.Facts, deduce.NotAt) {
		cases = append(cases, text.Join(" ", w.Count(g.color, 1), inAnyPlace(g.pegs)))
	}
	choices := leftToFindAmong.With(t.Need(), text.List(options))
	if t.Total == 1 {
		choices = itMayBe.With(chained(orElse, options))
	}
	return sentences(choices, w.weKnow(d.Known, scarce), wouldBlock.With(text.Alternatives(cases), t.Need()))
}

func (w Wording) countColor(d deduce.Deduction, t deduce.Tally) text.Message {
	var known []deduce.Fact
	var cases []text.Message
	for _, f := range d.Facts {
		if f.Kind != deduce.AtLeast {
			known, cases = append(known, otherColors(whySure(d.Known, t), f.Color)...), append(cases, wouldHaveMore.With(w.Count(f.Color, f.N+1), t.Total+1))
			continue
		}
		fewer := w.missing([]deduce.Fact{atMost(f.Color, f.N-1)})[0]
		would := wouldHaveAtBest.With(fewer, t.Total-1)
		if t.Total == 1 {
			would = wouldHaveNone.With(fewer)
		}
		known, cases = append(known, otherColors(whyOut(d.Known, t), f.Color)...), append(cases, would)
	}
	return sentences(w.weKnow(d.Known, unique(known)), sentences(cases...))
}

// beside recalls the known pegs that a line lacks, if there are any.
func (w Wording) beside(known deduce.Grid, t deduce.Tally) text.Message {
	names, n := w.unplayed(known, t)
	if n == 0 {
		return text.Message{}
	}
	return alsoKnown.With(text.List(names))
}

// unplayed names and counts the pegs that the secret is known to have and a line has not.
func (w Wording) unplayed(known deduce.Grid, t deduce.Tally) (names []text.Message, n int) {
	for c := range mastermind.Color(w.Colors) {
		least, _ := known.Count(c)
		if played := len(pegsWith(t.Guess, c)); least > played {
			names, n = append(names, w.more(c, played, least-played)), n+least-played
		}
	}
	return names, n
}

func (w Wording) marks(d deduce.Deduction) text.Message {
	t := d.Tallies[0]
	pegs := slices.DeleteFunc(slices.Clone(t.Sure), func(peg int) bool {
		return !slices.ContainsFunc(d.Facts, func(f deduce.Fact) bool { return f.Color == t.Guess.At(peg-1) })
	})
	mark := markWords[d.Technique]
	read := lineMarks.With(t.Line, w.ShowCode(t.Guess), mark.name, w.Placed(t.Guess, pegs))
	if d.Technique == deduce.AbsentMark && slices.ContainsFunc(d.Facts, func(f deduce.Fact) bool { return f.Kind != deduce.Absent }) {
		return sentences(read, oneTooMany)
	}
	return sentences(read, mark.meaning)
}
