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
	return AdviseVariant(mastermind.Variant{Rules: rules}, history)
}

// AdviseVariant is [Advise] with a guess that the variant allows.
func AdviseVariant[A Answer](rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A]) (Advice, error) {
	secrets, err := remaining(rules, history)
	if err != nil {
		return Advice{}, err
	}
	return advise(rules, history, secrets), nil
}

// AdvisePossible is [Advise] for a player who may only try what can be the secret.
// Where the expert's guess cannot, it looks one guess ahead for another.
func AdvisePossible[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) (Advice, error) {
	variant := mastermind.Variant{Rules: rules}
	secrets, err := remaining(variant, history)
	if err != nil {
		return Advice{}, err
	}
	return advisePossible(variant, history, secrets), nil
}

func advisePossible[A Answer](rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A], secrets []kernel.Code) Advice {
	if advice := advise(rules, history, secrets); advice.Possible {
		return advice
	}
	return adviceFor[A](bestByEstimate[A](secrets, nil), secrets)
}

func advise[A Answer](rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A], secrets []kernel.Code) Advice {
	space := search.SpaceOf(rules)
	if _, marked := any(history).([]mastermind.MarkedTurn); marked {
		return adviceFor[A](bestByEstimate[A](secrets, space.Guesses()), secrets)
	}
	return adviceFor[A](space.Expert(pack(history)), secrets)
}

func adviceFor[A Answer](guess kernel.Code, secrets []kernel.Code) Advice {
	return Advice{guess.Unpack(), len(secrets), worstCase[A](guess, secrets), slices.Contains(secrets, guess)}
}

// Remaining returns the secrets that fit a history, in colour order. If none
// does, the error is a [*guessing.ContradictionError].
func Remaining[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) ([]mastermind.Code, error) {
	secrets, err := remaining(mastermind.Variant{Rules: rules}, history)
	if err != nil {
		return nil, err
	}
	codes := make([]mastermind.Code, len(secrets))
	for i, secret := range secrets {
		codes[i] = secret.Unpack()
	}
	return codes, nil
}

// bestByEstimate returns the guess, among the secrets and some others, whose
// answers leave the least work. In a large position it uses samples.
func bestByEstimate[A Answer](secrets, others []kernel.Code) (best kernel.Code) {
	const scores = 1 << 17 // for the possible guesses, and again for any
	sample := search.Sample(secrets, 1024)
	tries := scores / len(sample)
	var counts [kernel.MaxMarksClasses]int32
	lowest := int64(math.MaxInt64)
	for _, guess := range slices.Concat(search.Sample(secrets, tries), search.Sample(others, min(tries, 8192))) {
		var work int64
		p := partitionBy[A](guess)
		sizes := p.sizes(sample, &counts)
		for _, size := range sizes[:len(sizes)-1] {
			if size > 0 {
				work += search.Estimate(int(size))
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
