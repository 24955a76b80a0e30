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
	return r.consistent(history)
}

func (r Rules) consistent(history []Turn) error {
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
	turns := make([]Turn, len(attempts))
	for i, attempt := range attempts {
		turns[i] = history[attempt-1]
	}
	return r.completes(Code{}, turns)
}

// completes reports whether some secret that starts with these pegs fits the turns.
func (r Rules) completes(start Code, turns []Turn) bool {
	if slices.ContainsFunc(turns, start.contradicts) {
		return false
	}
	if start.Len() == r.Pegs {
		return true
	}
	longer := start
	longer.length++
	for color := range Color(r.Colors) {
		longer.pegs[start.length] = color
		repeated := r.NoRepeats && slices.Contains(start.pegs[:start.length], color)
		if !repeated && r.completes(longer, turns) {
			return true
		}
	}
	return false
}

// contradicts reports whether a secret that starts with these pegs has too many
// or too few matches for a turn, given that each further peg adds one at most.
func (c Code) contradicts(turn Turn) bool {
	var unmatched [MaxSymbols]int8
	for _, color := range turn.Guess.pegs[:turn.Guess.length] {
		unmatched[color]++
	}
	exact, matched := turn.Answer.Exact, turn.Answer.Exact+turn.Answer.Misplaced // still to find
	for i, color := range c.pegs[:c.length] {
		if color == turn.Guess.pegs[i] {
			exact--
		}
		if unmatched[color]--; unmatched[color] >= 0 {
			matched--
		}
	}
	return min(exact, matched) < 0 || max(exact, matched) > turn.Guess.Len()-c.Len()
}
