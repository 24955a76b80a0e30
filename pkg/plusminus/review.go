package plusminus

import (
	"fmt"
	"math/bits"

	"example.com/game/pkg/internal/codec"
)

// Comment is the review of one guess.
type Comment struct {
	Left    []Range `json:"left"`              // the digits possible at each position, after the answer
	Ignored []int   `json:"ignored,omitempty"` // the earlier attempts, from 1, whose answers ruled the guess out
	// WorstCase is the most guesses that the best play could need after this one.
	WorstCase int `json:"worst_case"`

	// Better is the guess of [Advise], if it has a smaller worst case or if the
	// guess played was ruled out. Otherwise, and after a winning guess, it is the
	// zero Code and BetterWorstCase is 0.
	Better          Code `json:"better,omitzero"`
	BetterWorstCase int  `json:"better_worst_case,omitempty"`
}

// String returns the worst case, and the better guess if there is one.
func (c Comment) String() string {
	if c.Better == (Code{}) {
		return fmt.Sprintf("%d more at worst", c.WorstCase)
	}
	return fmt.Sprintf("%d more at worst, against %d after %v", c.WorstCase, c.BetterWorstCase, c.Better)
}

// UnmarshalJSON reads the fields, and refuses counts that no guess can have.
func (c *Comment) UnmarshalJSON(data []byte) error {
	type fields Comment
	return codec.UnmarshalChecked(data, (*fields)(c), func(f fields) error {
		if f.BetterWorstCase < 0 || f.BetterWorstCase > f.WorstCase {
			return fmt.Errorf("better_worst_case is %d: want 0 to worst_case, which is %d", f.BetterWorstCase, f.WorstCase)
		}
		return codec.CheckAttempts(f.Ignored)
	})
}

// Review comments on each guess of a game. If no secret gives these answers, the
// error is a [*guessing.ContradictionError].
func Review(rules Rules, history []Turn) ([]Comment, error) {
	if err := rules.Consistent(history); err != nil {
		return nil, err
	}
	comments := make([]Comment, len(history))
	for i, turn := range history {
		// The whole history is consistent, so its beginnings are.
		advice, _ := Advise(rules, history[:i])
		left, _ := rules.ranges(history[:i+1])
		c := Comment{Left: left, WorstCase: guessesAfter(turn.Guess, advice.Ranges)}
		for n, earlier := range history[:i] {
			if rules.Score(turn.Guess, earlier.Guess) != earlier.Answer {
				c.Ignored = append(c.Ignored, n+1)
			}
		}
		best := guessesAfter(advice.Guess, advice.Ranges)
		if !rules.Solves(turn.Answer) && (best < c.WorstCase || len(c.Ignored) > 0) {
			c.Better, c.BetterWorstCase = advice.Guess, best
		}
		comments[i] = c
	}
	return comments, nil
}

// guessesAfter returns the most guesses that halving each range can need after a guess.
func guessesAfter(guess Code, ranges []Range) (most int) {
	for position, r := range ranges {
		digit := guess.at(position)
		largerSide := min(max(digit-r.Low, r.High-digit), r.size())
		most = max(most, bits.Len(uint(largerSide)))
	}
	return most
}
