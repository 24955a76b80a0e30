package solver

import (
	"math"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
	"example.com/game/pkg/mastermind/solver/internal/search"
)

// Advice is a guess to play next.
type Advice struct {
	Guess     mastermind.Code
	Remaining int  // the secrets that fit the history
	WorstCase int  // the most that can fit after the guess
	Possible  bool // the guess may be the secret
}

// Advise returns the expert's guess, always the same for the same history. If
// no secret fits, the error is a [*guessing.ContradictionError].
//
// Given marks, it looks only one guess ahead.
func Advise[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) (Advice, error) {
	secrets, err := remaining(rules, history)
	if err != nil {
		return Advice{}, err
	}
	return advise(rules, history, secrets), nil
}

func advise[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A], secrets []kernel.Code) Advice {
	var guess kernel.Code
	if _, marked := any(history).([]mastermind.MarkedTurn); marked {
		guess = bestForMarks(search.SpaceOf(rules), secrets)
	} else {
		guess = search.SpaceOf(rules).Expert(pack(history))
	}
	return Advice{guess.Unpack(), len(secrets), worstCase[A](guess, secrets), slices.Contains(secrets, guess)}
}

// bestForMarks returns the guess whose marks leave the least work, by estimate.
// The kernel knows only counts, so it settles for samples in a large position.
func bestForMarks(space *search.Space, secrets []kernel.Code) (best kernel.Code) {
	const scores = 1 << 17 // for the possible guesses, and again for any
	sample := search.Sample(secrets, 1024)
	tries := scores / len(sample)
	lowest := int64(math.MaxInt64)
	for _, guess := range slices.Concat(search.Sample(secrets, tries), search.Sample(space.Guesses(), min(tries, 8192))) {
		var work int64
		for marks, size := range cellSizes[mastermind.Marks](guess, sample) {
			if feedbackOf(marks).Exact < guess.Len() {
				work += search.Estimate(size)
			}
		}
		if work < lowest {
			best, lowest = guess, work
		}
		if lowest <= int64(len(sample))*search.Estimate(1) && !slices.Contains(secrets, guess) {
			break // only a possible guess could do better, and those come first
		}
	}
	return best
}
