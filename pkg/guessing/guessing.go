// Package guessing holds what code-breaking games share: a round, in which one
// side guesses a secret from the answers it gets; a contest against the computer;
// and a series between two players.
//
// It is generic over a game's code type C and answer type A, and does no I/O.
// Games are saved and restored with encoding/json.
package guessing

import (
	"fmt"

	"example.com/game/pkg/internal/codec"
)

// Turn is a guess and the answer it got.
type Turn[C, A comparable] struct {
	Guess  C
	Answer A
}

// String returns the guess, then the answer.
func (t Turn[C, A]) String() string { return fmt.Sprintf("%v %v", t.Guess, t.Answer) }

// Rules is what a round needs to know of a game.
type Rules[C, A comparable] interface {
	// Check says why a code cannot be played as a guess, or returns nil.
	Check(guess C) error
	// CheckSecret says why a code cannot be the secret, or returns nil.
	CheckSecret(secret C) error
	// Score returns the truthful answer to a guess.
	Score(secret, guess C) A
	// Solves reports whether an answer means that the secret is found.
	Solves(answer A) bool
	// Consistent returns nil if some secret gives all these answers, a
	// [*ContradictionError] if none does, or the error of a malformed turn.
	Consistent(history []Turn[C, A]) error
}

// Guesser is a codebreaker. It sees guesses and answers, never the secret, so
// it cannot cheat.
type Guesser[C, A comparable] interface {
	Guess(history []Turn[C, A]) (C, error)
}

// Level is the strength of a game's AI.
type Level int

// The levels, weakest first.
const (
	Easy Level = iota
	Medium
	Expert
)

var levels = codec.Enum[Level]{Kind: "level", Names: []string{"easy", "medium", "expert"}}

// String returns "easy", "medium" or "expert".
func (l Level) String() string { return levels.Name(l) }

// UnmarshalJSON reads a level's number, and refuses any other.
func (l *Level) UnmarshalJSON(data []byte) error { return levels.UnmarshalNumber(data, l) }

// Validate returns a [*RangeError] unless l is one of the three levels.
func (l Level) Validate() error {
	if l < Easy || l > Expert {
		return &RangeError{Name: "level", Value: int(l), Min: int(Easy), Max: int(Expert)}
	}
	return nil
}
