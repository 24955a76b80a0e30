package guessing

import "fmt"

// RuledOutError reports a guess that the answers so far show not to be the secret.
type RuledOutError struct {
	Attempt  int  // the turn that rules it out, from 1
	Repeated bool // that turn played the same guess
}

func (e *RuledOutError) Error() string {
	if e.Repeated {
		return fmt.Sprintf("the guess was already played at attempt %d", e.Attempt)
	}
	return fmt.Sprintf("the guess contradicts the answer to attempt %d", e.Attempt)
}

// CheckStrict is the rule of strict play: a guess must be able to be the secret.
// It returns a [*RuledOutError] for one that repeats a turn or, failing that, for
// one that would have given another answer to a turn. The guess must be legal.
func CheckStrict[C, A comparable](history []Turn[C, A], guess C, score func(secret, guess C) A) error {
	var contradiction error
	for i, turn := range history {
		switch {
		case score(guess, turn.Guess) == turn.Answer:
		case turn.Guess == guess:
			return &RuledOutError{Attempt: i + 1, Repeated: true}
		case contradiction == nil:
			contradiction = &RuledOutError{Attempt: i + 1}
		}
	}
	return contradiction
}
