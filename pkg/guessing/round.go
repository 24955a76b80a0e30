package guessing

import (
	"fmt"
	"math"
	"slices"

	"example.com/game/pkg/internal/codec"
)

// Status is where a round stands for the side that guesses.
type Status int

// The states of a round.
const (
	Playing Status = iota
	Found          // the last guess was the secret
	Failed         // the attempts ran out, or the guesser resigned
)

var statuses = codec.Enum[Status]{Kind: "status", Names: []string{"playing", "found", "failed"}}

// String returns "playing", "found" or "failed".
func (s Status) String() string { return statuses.Name(s) }

// UnmarshalJSON reads a status's number, and refuses any other.
func (s *Status) UnmarshalJSON(data []byte) error { return statuses.UnmarshalNumber(data, s) }

// Round is one side's search for one secret. A refused move changes nothing.
// Make one with [NewRound] or [NewOpenRound].
type Round[C, A comparable] struct {
	rules     Rules[C, A]
	attempts  int
	secret    C
	hasSecret bool
	history   []Turn[C, A]
	resigned  bool
}

// NewRound starts a round that holds the secret and so can answer guesses.
func NewRound[C, A comparable](rules Rules[C, A], attempts int, secret C) (*Round[C, A], error) {
	round, err := NewOpenRound(rules, attempts)
	if err != nil {
		return nil, err
	}
	if err := rules.CheckSecret(secret); err != nil {
		return nil, err
	}
	round.secret, round.hasSecret = secret, true
	return round, nil
}

// NewOpenRound starts a round whose secret is kept elsewhere, such as in a
// player's head. Its turns are entered with [Round.Record].
func NewOpenRound[C, A comparable](rules Rules[C, A], attempts int) (*Round[C, A], error) {
	if attempts < 1 {
		return nil, &RangeError{Name: "attempts", Value: attempts, Min: 1, Max: math.MaxInt}
	}
	if err := rules.Consistent(nil); err != nil {
		return nil, err
	}
	return &Round[C, A]{rules: rules, attempts: attempts}, nil
}

// Guess plays a guess against the round's secret and returns the answer.
func (r *Round[C, A]) Guess(guess C) (A, error) {
	var answer A
	if !r.hasSecret {
		return answer, ErrNoSecret
	}
	if err := r.admit(guess); err != nil {
		return answer, err
	}
	answer = r.rules.Score(r.secret, guess)
	r.history = append(r.history, Turn[C, A]{guess, answer})
	return answer, nil
}

// Record enters a guess with the answer that someone gave. An untruthful answer
// gets a [*WrongAnswerError] if the round holds the secret, and a
// [*ContradictionError] if it does not and no secret is left.
func (r *Round[C, A]) Record(guess C, answer A) error {
	if err := r.admit(guess); err != nil {
		return err
	}
	history := append(r.History(), Turn[C, A]{guess, answer})
	if r.hasSecret {
		if want := r.rules.Score(r.secret, guess); answer != want {
			return &WrongAnswerError[A]{Got: answer, Want: want}
		}
	} else if err := r.rules.Consistent(history); err != nil {
		return err
	}
	r.history = history
	return nil
}

func (r *Round[C, A]) admit(guess C) error {
	if r.Status() != Playing {
		return ErrOver
	}
	return r.rules.Check(guess)
}

// SwapSecret replaces the secret by another that gives the same answers so far,
// as a codemaker who never commits may do. One that gives another answer gets a
// [*WrongAnswerError].
func (r *Round[C, A]) SwapSecret(secret C) error {
	if err := r.rules.CheckSecret(secret); err != nil {
		return err
	}
	for _, turn := range r.history {
		if answer := r.rules.Score(secret, turn.Guess); answer != turn.Answer {
			return &WrongAnswerError[A]{Got: answer, Want: turn.Answer}
		}
	}
	r.secret, r.hasSecret = secret, true
	return nil
}

// Undo takes the last turn back and returns it.
func (r *Round[C, A]) Undo() (Turn[C, A], error) {
	if len(r.history) == 0 {
		return Turn[C, A]{}, ErrNothingToUndo
	}
	last := r.history[len(r.history)-1]
	r.history = r.history[:len(r.history)-1]
	return last, nil
}

// Resign ends the round as [Failed], unless the secret is already found.
func (r *Round[C, A]) Resign() { r.resigned = true }

// Status says whether the round goes on, and if not how it ended.
func (r *Round[C, A]) Status() Status {
	played := len(r.history)
	switch {
	case played > 0 && r.rules.Solves(r.history[played-1].Answer):
		return Found
	case r.resigned || played >= r.attempts:
		return Failed
	}
	return Playing
}

// Secret returns the secret, if the round holds it.
func (r *Round[C, A]) Secret() (secret C, ok bool) { return r.secret, r.hasSecret }

// History returns a copy of the turns played, oldest first.
func (r *Round[C, A]) History() []Turn[C, A] { return slices.Clone(r.history) }

// Played returns the number of attempts used.
func (r *Round[C, A]) Played() int { return len(r.history) }

// Left returns the number of attempts not used.
func (r *Round[C, A]) Left() int { return r.attempts - len(r.history) }

// Points returns what the guesser earns: 1 for finding the secret, and 1 more
// for each attempt left.
func (r *Round[C, A]) Points() int {
	if r.Status() != Found {
		return 0
	}
	return 1 + r.Left()
}

// String returns the state without the secret, such as "playing, 1/10 [RVBJ 2,1]".
func (r Round[C, A]) String() string {
	return fmt.Sprintf("%v, %d/%d %v", r.Status(), r.Played(), r.attempts, r.history)
}
