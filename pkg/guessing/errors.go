package guessing

import (
	"errors"
	"fmt"
)

var (
	// ErrOver refuses a move in a round that has ended.
	ErrOver = errors.New("the round is over")
	// ErrNoSecret refuses [Round.Guess] in a round that does not hold the secret.
	ErrNoSecret = errors.New("the round does not hold the secret: record the guess with its answer")
	// ErrNothingToUndo refuses [Round.Undo] before the first turn.
	ErrNothingToUndo = errors.New("no turn to take back")
	// ErrNoRandom refuses to build an AI without a source of randomness.
	ErrNoRandom = errors.New("a source of randomness is required")
)

// RangeError reports a setting outside its range.
type RangeError struct {
	Name            string // "attempts", "level", "digits", "pegs" or "colors"
	Value, Min, Max int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s is %d: want %d to %d", e.Name, e.Value, e.Min, e.Max)
}

// LengthError reports a code or an answer with too few or too many symbols.
type LengthError struct {
	Got, Want int
}

func (e *LengthError) Error() string {
	return fmt.Sprintf("got %d symbols, want %d", e.Got, e.Want)
}

// SymbolError reports a symbol that the game does not use.
type SymbolError struct {
	Symbol   string
	Position int // from 1
}

func (e *SymbolError) Error() string {
	return fmt.Sprintf("unknown symbol %q at position %d", e.Symbol, e.Position)
}

// WrongAnswerError reports an answer that disagrees with the round's secret.
type WrongAnswerError[A comparable] struct {
	Got, Want A
}

func (e *WrongAnswerError[A]) Error() string {
	return fmt.Sprintf("the answer is %v, not %v", e.Want, e.Got)
}

// ContradictionError reports answers that no secret can give together.
type ContradictionError struct {
	// Attempts are the turns in conflict, from 1 and in order. At least one of
	// them is wrong, and without any one of them the others agree.
	Attempts []int
	// Position is the place in the code that is left with no possible symbol,
	// from 1, or 0 in a game whose answers do not speak of places.
	Position int
}

func (e *ContradictionError) Error() string {
	return fmt.Sprintf("no secret gives the answers of attempts %v", e.Attempts)
}
