package deduce

import (
	"errors"
	"fmt"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/internal/codeset"
)

// Answer is what a codemaker may say: the two counts, or the
// [mastermind.PlacedMarks] of the easy hints, which tell more.
type Answer interface {
	mastermind.Feedback | mastermind.Marks
}

// ErrNothingNew reports that the known facts are all that the history proves.
var ErrNothingNew = errors.New("the history proves no new fact")

// Step is one deduction. Attempts are numbered from 1, and listed in order.
type Step struct {
	// Facts is one fact, or a few of one kind that have the same proof.
	Facts []Fact `json:"facts"`
	// Attempts prove the facts by themselves. No fewer attempts prove any of them.
	Attempts []int `json:"attempts"`

	// Given and Focus are a shortcut, if there is one: these known facts prove the
	// new ones with only these of the Attempts, which may be none.
	Given []Fact `json:"given,omitempty"`
	Focus []int  `json:"focus,omitempty"`
}

// String returns the facts and their proof, such as "[R absent] by attempts [1 3]".
func (s Step) String() string { return fmt.Sprintf("%v by attempts %v", s.Facts, s.Attempts) }

// UnmarshalJSON reads the fields, and refuses attempts that are not in order from 1.
func (s *Step) UnmarshalJSON(data []byte) error {
	type fields Step
	return codec.UnmarshalChecked(data, (*fields)(s), func(f fields) error {
		return errors.Join(codec.CheckAttempts(f.Attempts), codec.CheckAttempts(f.Focus))
	})
}

// Next returns the easiest step for a player who knows some facts: the one that
// needs the fewest attempts beside those facts. Known facts that the history
// does not prove are ignored.
//
// Add each step's facts to the known ones, and the steps lead to an [At] fact for
// every peg that the history settles, then to [ErrNothingNew]. If no secret fits
// the history, the error is a [*guessing.ContradictionError].
func Next[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A], known []Fact) (Step, error) {
	e, err := newEvidence(rules, history)
	if err != nil {
		return Step{}, err
	}
	var told, untold []claim
	for _, c := range e.claims {
		if slices.Contains(known, c.Fact) {
			told = append(told, c)
		} else {
			untold = append(untold, c)
		}
	}
	possible := e.granting(told)
	// A peg's colour is worth saying even if it follows from what is known.
	untold = slices.DeleteFunc(untold, func(c claim) bool { return c.Kind != At && possible.Within(c.holds) })
	if len(untold) == 0 {
		return Step{}, ErrNothingNew
	}
	easy, _ := e.easiest(untold, possible)
	kind := easy[0].Kind
	easy, size := e.easiest(slices.DeleteFunc(easy, func(c claim) bool { return c.Kind != kind }), e.space.All)

	step := Step{Attempts: e.naturalProof(easy[0], possible, size)}
	focus := e.shortestProof(possible.Without(easy[0].holds), step.Attempts)
	proved := e.sameProof(easy, possible, step.Attempts, focus)
	proved = proved[:min(len(proved), rules.Pegs)]
	step.Facts = factsOf(proved)
	if len(focus) < size {
		step.Focus = focus
		step.Given = factsOf(e.premises(told, e.narrow(e.space.All, focus).Without(e.granting(proved))))
	}
	return step, nil
}

// naturalProof returns size attempts that prove a claim, if possible with those
// that prove it from the known facts.
func (e *evidence) naturalProof(c claim, possible codeset.Set, size int) []int {
	counterexamples := e.space.All.Without(c.holds)
	focus := e.shortestProof(possible.Without(c.holds), e.attempts)
	if rest, ok := e.prove(e.narrow(counterexamples, focus), e.attempts, size-len(focus)); ok {
		return slices.Sorted(slices.Values(append(rest, focus...)))
	}
	return e.shortestProof(counterexamples, e.attempts)
}

// sameProof returns the first claim, with the others that its proof and its
// shortcut also prove. Pegs are given one at a time, to keep the step small.
func (e *evidence) sameProof(claims []claim, possible codeset.Set, proof, focus []int) []claim {
	proved := claims[:1:1]
	if claims[0].Kind == At {
		return proved
	}
	byProof, byShortcut := e.narrow(e.space.All, proof), e.narrow(possible, focus)
	for _, c := range claims[1:] {
		isNew := !possible.And(e.granting(proved)).Within(c.holds)
		if isNew && byProof.Within(c.holds) && byShortcut.Within(c.holds) {
			proved = append(proved, c)
		}
	}
	return proved
}

// premises returns known claims that rule out every counterexample, none of them redundant.
func (e *evidence) premises(known []claim, counterexamples codeset.Set) []claim {
	for i := range slices.Backward(known) {
		if others := slices.Delete(slices.Clone(known), i, i+1); !counterexamples.Meets(e.granting(others)) {
			known = others
		}
	}
	return known
}

func factsOf(claims []claim) []Fact {
	facts := make([]Fact, len(claims))
	for i, c := range claims {
		facts[i] = c.Fact
	}
	return facts
}

// Effort follows a player who notes every fact that one attempt proves, given
// the facts already noted, and who reads two attempts together only when stuck,
// then three, and so on. It returns how many attempts are read together at each
// pass, until all that the history proves is known. Errors are those of [Next].
func Effort[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) ([]int, error) {
	e, err := newEvidence(rules, history)
	if err != nil {
		return nil, err
	}
	var passes []int
	for possible, open := e.space.All, e.claims; ; {
		if open = slices.DeleteFunc(open, func(c claim) bool { return possible.Within(c.holds) }); len(open) == 0 {
			return passes, nil
		}
		found, size := e.easiest(open, possible)
		possible, passes = possible.And(e.granting(found)), append(passes, size)
	}
}
