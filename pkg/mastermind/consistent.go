package mastermind

import (
	"slices"

	"example.com/game/pkg/guessing"
)

// Consistent returns nil if some secret gives all these answers. If none does,
// its [*guessing.ContradictionError] names turns of which one must be wrong.
func (r Rules) Consistent(history []Turn) error {
	if err := r.Validate(); err != nil {
		return err
	}
	suspects := make([]int, len(history))
	for i, turn := range history {
		if err := r.Check(turn.Guess); err != nil {
			return err
		}
		if err := r.checkFeedback(turn.Answer); err != nil {
			return err
		}
		suspects[i] = i + 1
	}
	if r.agree(history, suspects) {
		return nil
	}
	// Clear each turn without which the others still conflict.
	for i := len(suspects) - 1; i >= 0; i-- {
		if others := slices.Delete(slices.Clone(suspects), i, i+1); !r.agree(history, others) {
			suspects = others
		}
	}
	return &guessing.ContradictionError{Attempts: suspects}
}

// agree reports whether some secret gives the answers of the chosen attempts.
func (r Rules) agree(history []Turn, attempts []int) bool {
	for secret := range r.Secrets() {
		rulesOut := func(attempt int) bool {
			turn := history[attempt-1]
			return Score(secret, turn.Guess) != turn.Answer
		}
		if !slices.ContainsFunc(attempts, rulesOut) {
			return true
		}
	}
	return false
}
