package clue

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind/deduce"
)

// consequence says in one sentence what follows from a supposition.
func (w Wording) consequence(d deduce.Deduction) text.Message {
	switch {
	case len(d.Facts) == 0:
		return w.contradiction(d)
	case d.Technique == deduce.OnlyColor:
		return onlyWouldBeLeft.With(w.lastColors(d.Facts))
	}
	cause, m := w.cause(d)
	said := because.With(cause, w.state(m, d.Facts))
	if len(d.Forced) > 0 {
		return sentences(said, onlyWouldBeLeft.With(w.lastColors(d.Forced)))
	}
	return said
}

// cause is the short form of a reason, which opens a sentence in some mood.
func (w Wording) cause(d deduce.Deduction) (text.Message, mood) {
	switch d.Technique {
	case deduce.OnlyPlace:
		return forLackOfPlaces, conditional
	case deduce.AllColors:
		return everyColorKnown, conditional
	case deduce.CompareLines:
		return byComparing.With(text.List(d.Lines)), conditional
	case deduce.AddMatches, deduce.AddExact:
		return byAdding.With(text.List(d.Lines)), conditional
	case deduce.AbsentMark, deduce.ExactMark, deduce.MisplacedMark:
		return byTheMarks.With(d.Lines[0]), conditional
	}
	t := d.Tallies[0]
	count := counted(t.Total, t.Measure)
	switch {
	case t.Total == 0:
		return asLineHasNone.With(t.Line, measures[t.Measure].With(1)), conditional
	case d.Technique == deduce.NoRoom:
		return asSecretIsFull.With(t.Line, count), conditional
	case d.Technique == deduce.MissingColor:
		return toFillTheSecret.With(t.Line, count), needed
	case d.Technique == deduce.ExactBlocked || d.Technique == deduce.MisplacedLeft || isGain(d.Facts[0]) && d.Technique != deduce.MisplacedFound:
		return forLineToHave.With(t.Line, count), needed
	}
	return asLineHasOnly.With(t.Line, count), conditional
}

func (w Wording) contradiction(d deduce.Deduction) text.Message {
	switch d.Technique {
	case deduce.OnlyColor:
		return nothingForPlace.With(Place(d.Peg))
	case deduce.OnlyPlace:
		return noPlaceFor.With(w.Count(d.Color, fewest(d.Known, d.Color).N))
	case deduce.AllColors:
		return tooManyPegs.With(total(w.knownColors(d.Known)), w.Pegs)
	case deduce.AddExact:
		exact := 0
		for _, t := range d.Tallies {
			exact += t.Total
		}
		return tooFewExactFor.With(text.List(d.Lines), exact)
	case deduce.AddMatches:
		return linesOverfill.With(text.List(d.Lines), w.Pegs)
	}
	t := d.Tallies[0]
	switch {
	case d.Technique == deduce.CompareLines:
		other := d.Tallies[1]
		return sharedTooMany.With(t.Line, counted(t.Need()-len(t.Open)+len(t.Shared), t.Measure), w.name(t, t.Shared), other.Line, other.Need())
	case d.Technique == deduce.NoRoom:
		names, n := w.unplayed(d.Known, t)
		return lineOverfills.With(t.Line, counted(t.Total, t.Measure), text.List(names), t.Total+n, w.Pegs)
	case d.Technique == deduce.MissingColor:
		return nothingToFillWith.With(t.Line, counted(t.Total, t.Measure), w.Pegs)
	case d.Technique == deduce.ExactBlocked:
		return tooFewToPlace.With(t.Line, w.ShowCode(t.Guess), counted(t.Total, t.Measure), w.name(t, t.Open))
	case t.Need() < 0:
		return lineWouldHave.With(t.Line, w.ShowCode(t.Guess), counted(len(t.Sure), t.Measure), t.Total, w.name(t, t.Sure))
	case len(t.Out) == w.Pegs:
		return lineWouldHaveNone.With(t.Line, w.ShowCode(t.Guess), measures[t.Measure].With(1), t.Total)
	}
	return lineWouldHaveAtBest.With(t.Line, w.ShowCode(t.Guess), counted(w.Pegs-len(t.Out), t.Measure), t.Total, w.name(t, mayCount(t)))
}
