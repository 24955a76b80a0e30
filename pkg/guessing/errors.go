package guessing

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
)

var (
	// ErrOver refuses a move in a round that has ended.
	ErrOver = errors.New("the round is over")
	// ErrNoSecret refuses [Round.Guess] in a round that does not hold the secret.
	ErrNoSecret = errors.New("the round does not hold the secret: record the guess with its answer")
	// ErrNoRules refuses to restore a round whose rules cannot be known.
	ErrNoRules = errors.New("the round has no rules: unmarshal into one made by NewOpenRound")
	// ErrNoRound refuses a duel, a contest, a series or a match that lacks a round.
	ErrNoRound = errors.New("a round is missing")
	// ErrNothingToUndo refuses [Round.Undo] before the first turn.
	ErrNothingToUndo = errors.New("no turn to take back")
	// ErrNoRandom refuses to build an AI without a source of randomness.
	ErrNoRandom = errors.New("a source of randomness is required")
)

// The errors of reading a challenge, the short code by which a player sends a
// friend some rules and a secret.
var (
	// ErrNotAChallenge refuses a text that is not a challenge of this game.
	ErrNotAChallenge = errors.New("not a challenge code of this game")
	// ErrMistyped refuses a text that looks like a challenge but fails its check.
	ErrMistyped = errors.New("the challenge code has a typing mistake")
	// ErrLaterRelease refuses a challenge in a format that this release does not know.
	ErrLaterRelease = errors.New("the challenge code comes from a later release")
)

// RangeError reports a setting outside its range.
type RangeError struct {
	Name            string // "attempts", "level", "digits", "pegs" or "colors"
	Value, Min, Max int
}

func (e *RangeError) Error() string {
	if e.Max == math.MaxInt {
		return fmt.Sprintf("%s is %d: want at least %d", e.Name, e.Value, e.Min)
	}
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
	Position int    // from 1
	Kind     string // what was expected, such as "colour" or "digit"; may be empty
	Allowed  string // the symbols in use, such as "RVBJOP"; may be empty
}

func (e *SymbolError) Error() string {
	if e.Allowed == "" {
		return fmt.Sprintf("unknown symbol %q at position %d", e.Symbol, e.Position)
	}
	escaped := strconv.Quote(e.Symbol)
	return fmt.Sprintf("%s %s is not one of %s (position %d)", cmp.Or(e.Kind, "symbol"), escaped[1:len(escaped)-1], e.Allowed, e.Position)
}

// Equal reports whether two errors are about the same symbol at the same
// position. Kind and Allowed only word the message.
func (e *SymbolError) Equal(other *SymbolError) bool {
	if e == nil || other == nil {
		return e == other
	}
	return e.Symbol == other.Symbol && e.Position == other.Position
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
