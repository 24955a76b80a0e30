package mastermind

import (
	"fmt"

	"example.com/game/pkg/guessing"
)

// Feedback is the answer to a guess. Each peg is counted once.
type Feedback struct {
	Exact     int // right colour, right place
	Misplaced int // right colour, wrong place
}

// String returns the two counts, exact first, such as "2,1".
func (f Feedback) String() string { return fmt.Sprintf("%d,%d", f.Exact, f.Misplaced) }

// Turn is a guess and its feedback.
type Turn = guessing.Turn[Code, Feedback]

// Round is one search for a Mastermind secret.
type Round = guessing.Round[Code, Feedback]

// Score returns the feedback that a guess earns against a secret of its length.
func Score(secret, guess Code) Feedback {
	var feedback Feedback
	// Above zero, the secret has unmatched pegs of a colour; below, the guess has.
	var surplus [MaxSymbols]int8
	for i := range min(secret.length, guess.length) {
		hidden, tried := secret.pegs[i], guess.pegs[i]
		if hidden == tried {
			feedback.Exact++
			continue
		}
		if surplus[hidden] < 0 {
			feedback.Misplaced++
		}
		if surplus[tried] > 0 {
			feedback.Misplaced++
		}
		surplus[hidden]++
		surplus[tried]--
	}
	return feedback
}
