package mastermind

//go:generate go test -run ^TestPar$ -timeout 1h . -update

// Par returns the mean number of guesses that the solver's advice needs with these
// hints, or 0 for rules that are not valid. Above 7,776 secrets it is measured
// on a sample, and may be out by 0.05, or by 0.1 with more than [MaxColors].
func (r Rules) Par(hints HintMode) float64 {
	if r.validate(MaxSymbols) != nil {
		return 0
	}
	table := &par
	switch {
	case r.NoRepeats && hints.Placed():
		table = &parPlacedNoRepeats
	case r.NoRepeats:
		table = &parNoRepeats
	case hints.Placed():
		table = &parPlaced
	}
	return float64(table[r.Pegs][r.Colors]) / 100
}

// Par is [Rules.Par]. With DistinctGuesses it is known only for [BullsAndCows],
// and is 0 for other sizes.
func (v Variant) Par(hints HintMode) float64 {
	switch {
	case !v.DistinctGuesses:
		return v.Rules.Par(hints)
	case v != BullsAndCows():
		return 0
	case hints.Placed():
		return parPlacedBulls / 100.0
	}
	return parBulls / 100.0
}

// parTable holds hundredths of a guess, by pegs and colours.
type parTable [MaxPegs + 1][MaxSymbols + 1]uint16
