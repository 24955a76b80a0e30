package solver

import (
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
	"example.com/game/pkg/mastermind/solver/internal/search"
)

// Answer is what a codemaker may say: the two counts, or the
// [mastermind.PlacedMarks] of the easy hints, which tell more.
type Answer interface {
	mastermind.Feedback | mastermind.Marks
}

// answer returns what a secret says to a guess.
func answer[A Answer](secret, guess kernel.Code) (a A) {
	switch a := any(&a).(type) {
	case *mastermind.Feedback:
		*a = kernel.Score(secret, guess).Feedback()
	case *mastermind.Marks:
		*a = mastermind.PlacedMarks(secret.Unpack(), guess.Unpack())
	}
	return a
}

// feedbackOf returns the two counts of an answer.
func feedbackOf[A Answer](a A) (f mastermind.Feedback) {
	switch a := any(a).(type) {
	case mastermind.Feedback:
		f = a
	case mastermind.Marks:
		for i := range a.Len() {
			switch a.At(i) {
			case mastermind.Exact:
				f.Exact++
			case mastermind.Misplaced:
				f.Misplaced++
			}
		}
	}
	return f
}

// counted returns a history with its answers reduced to their counts.
func counted[A Answer](history []guessing.Turn[mastermind.Code, A]) []mastermind.Turn {
	turns := make([]mastermind.Turn, len(history))
	for i, turn := range history {
		turns[i] = mastermind.Turn{Guess: turn.Guess, Answer: feedbackOf(turn.Answer)}
	}
	return turns
}

// pack converts a history whose turns are valid.
func pack[A Answer](history []guessing.Turn[mastermind.Code, A]) []search.Turn {
	turns := make([]search.Turn, len(history))
	for i, turn := range history {
		turns[i] = search.Turn{Guess: kernel.Pack(turn.Guess), Answer: kernel.ClassOf(feedbackOf(turn.Answer))}
	}
	return turns
}

// fitting returns the secrets that fit a history whose turns are valid.
func fitting[A Answer](rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A]) []kernel.Code {
	secrets := search.SpaceOf(rules).Secrets(pack(history))
	if marked, ok := any(history).([]mastermind.MarkedTurn); ok {
		for _, turn := range marked {
			secrets = keepMarked(secrets, turn)
		}
	}
	return secrets
}

// remaining returns the secrets that fit a history, or says why there is none.
func remaining[A Answer](rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A]) ([]kernel.Code, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	turns := counted(history)
	if !slices.ContainsFunc(turns, func(turn mastermind.Turn) bool { return !plausible(rules, turn) }) {
		if secrets := fitting(rules, history); len(secrets) > 0 {
			return secrets, nil
		}
	}
	if err := rules.Consistent(turns); err != nil {
		return nil, err
	}
	return nil, conflict(rules, history)
}

// plausible reports whether a turn is within the ranges that the kernel assumes.
func plausible(rules mastermind.Variant, turn mastermind.Turn) bool {
	f := turn.Answer
	return rules.Check(turn.Guess) == nil && f.Exact >= 0 && f.Misplaced >= 0 && f.Misplaced <= rules.Pegs-f.Exact
}

// conflict names the turns whose marks disagree although their counts agree.
func conflict[A Answer](rules mastermind.Variant, history []guessing.Turn[mastermind.Code, A]) error {
	var attempts []int
	for i := len(history) - 1; i >= 0; i-- {
		others := slices.Delete(slices.Clone(history), i, i+1)
		if len(fitting(rules, others)) == 0 {
			history = others
		} else {
			attempts = append(attempts, i+1)
		}
	}
	slices.Reverse(attempts)
	return &guessing.ContradictionError{Attempts: attempts}
}
