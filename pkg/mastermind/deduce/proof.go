package deduce

import (
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/internal/codeset"
)

// evidence is a history, as sets of secrets. Some attempts prove a fact when
// none of its counterexamples fits them all.
type evidence struct {
	space    *codeset.Space
	attempts []int         // 1, 2, 3...
	fitting  []codeset.Set // by attempt, from 1: the secrets that fit it
	claims   []claim       // the facts that the whole history proves
}

// claim is a fact and the secrets of which it is true.
type claim struct {
	Fact
	holds codeset.Set
}

func newEvidence[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) (*evidence, error) {
	if err := (mastermind.Variant{Rules: rules}).Validate(); err != nil {
		return nil, err
	}
	e := &evidence{space: codeset.SpaceOf(rules), fitting: make([]codeset.Set, 1+len(history))}
	var mostPlayed [mastermind.MaxSymbols]int
	for i, turn := range history {
		if err := rules.Check(turn.Guess); err != nil {
			return nil, err
		}
		switch turn := any(turn).(type) {
		case mastermind.Turn:
			e.fitting[i+1] = e.space.Fitting(turn)
		case mastermind.MarkedTurn:
			e.fitting[i+1] = e.space.FittingMarks(turn)
		}
		e.attempts = append(e.attempts, i+1)
		var played [mastermind.MaxSymbols]int
		for peg := range rules.Pegs {
			color := turn.Guess.At(peg)
			played[color]++
			mostPlayed[color] = max(mostPlayed[color], played[color])
		}
	}
	left := e.narrow(e.space.All, e.attempts)
	if left.Empty() {
		return nil, &guessing.ContradictionError{Attempts: e.shortestProof(e.space.All, e.attempts)}
	}
	for _, fact := range allFacts(rules) {
		// "At most four reds" is true of nearly any history, and helps nobody.
		if fact.Kind == AtMost && fact.N >= mostPlayed[fact.Color] {
			continue
		}
		if holds := fact.secrets(e.space); left.Within(holds) {
			e.claims = append(e.claims, claim{fact, holds})
		}
	}
	return e, nil
}

// narrow returns the secrets that fit some attempts.
func (e *evidence) narrow(secrets codeset.Set, attempts []int) codeset.Set {
	for _, attempt := range attempts {
		secrets = secrets.And(e.fitting[attempt])
	}
	return secrets
}

// shortestProof returns the fewest attempts that rule out every counterexample,
// in order. Those that it may choose among must be enough.
func (e *evidence) shortestProof(counterexamples codeset.Set, among []int) []int {
	for size := 0; ; size++ {
		if proof, ok := e.prove(counterexamples, among, size); ok {
			slices.Sort(proof)
			return proof
		}
	}
}

// prove looks for size attempts, or fewer, that rule out every counterexample.
func (e *evidence) prove(counterexamples codeset.Set, among []int, size int) (proof []int, ok bool) {
	if ok := counterexamples.Empty(); ok || size == 0 {
		return nil, ok
	}
	if size == 1 {
		i := slices.IndexFunc(among, func(attempt int) bool { return !counterexamples.Meets(e.fitting[attempt]) })
		if i < 0 {
			return nil, false
		}
		return []int{among[i]}, true
	}
	// Some counterexample fits all the other attempts, so a proof needs one of these.
	var needed, others []int
	rest := slices.Clone(counterexamples)
	for _, attempt := range among {
		if rest.Meets(e.fitting[attempt]) {
			rest.SetAnd(rest, e.fitting[attempt])
			others = append(others, attempt)
		} else {
			needed = append(needed, attempt)
		}
	}
	order := slices.Concat(needed, others)
	for i, attempt := range needed {
		if proof, ok := e.prove(rest.SetAnd(counterexamples, e.fitting[attempt]), order[i+1:], size-1); ok {
			return append(proof, attempt), true
		}
	}
	return nil, false
}

// easiest returns the claims that take the fewest attempts to prove, to someone
// who knows that the secret is among the possible ones, and that number.
func (e *evidence) easiest(claims []claim, possible codeset.Set) (found []claim, size int) {
	for size = 0; len(claims) > 0; size++ {
		for _, c := range claims {
			if _, ok := e.prove(possible.Without(c.holds), e.attempts, size); ok {
				found = append(found, c)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found, size
}

// granting returns the secrets of which some claims are true.
func (e *evidence) granting(claims []claim) codeset.Set {
	secrets := slices.Clone(e.space.All)
	for _, c := range claims {
		secrets.SetAnd(secrets, c.holds)
	}
	return secrets
}
