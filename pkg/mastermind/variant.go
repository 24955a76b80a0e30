package mastermind

import (
	"encoding/json"
	"errors"
	"iter"
	"math/rand/v2"

	"example.com/game/pkg/internal/codec"
)

// Variant is [Rules] that may have up to [MaxSymbols] colours, and may restrict the
// guesses. It implements
// [guessing.Rules]; without a restriction it plays, and is saved, as its Rules.
type Variant struct {
	Rules
	// DistinctGuesses bars a colour from being twice in a guess. It needs NoRepeats.
	DistinctGuesses bool `json:",omitempty"`
}

// BullsAndCows returns the game of four different digits out of ten, in the
// secret and in each guess. It is typed and shown with [Digits].
func BullsAndCows() Variant { return Variant{Rules{Pegs: 4, Colors: 10, NoRepeats: true}, true} }

var errUnguessable = errors.New("DistinctGuesses needs NoRepeats: a secret with a repeat could not be guessed")

// String returns the size, such as "4 pegs, 10 colours, no repeats, even in guesses".
func (v Variant) String() string {
	if v.DistinctGuesses {
		return v.Rules.String() + ", even in guesses"
	}
	return v.Rules.String()
}

// Validate is [Rules.Validate] up to [MaxSymbols] colours, and refuses DistinctGuesses without NoRepeats.
func (v Variant) Validate() error {
	if v.DistinctGuesses && !v.NoRepeats {
		return errUnguessable
	}
	return v.validate(MaxSymbols)
}

// Random is [Rules.Random] up to [MaxSymbols] colours.
func (v Variant) Random(random *rand.Rand) Code { return v.random(random, MaxSymbols) }

// Secrets is [Rules.Secrets] up to [MaxSymbols] colours.
func (v Variant) Secrets() iter.Seq[Code] { return v.secrets(MaxSymbols) }

// Check says why a code cannot be played as a guess, or returns nil. Under
// DistinctGuesses a repeated colour is a [*RepeatError].
func (v Variant) Check(guess Code) error {
	if v.DistinctGuesses {
		return v.CheckSecret(guess)
	}
	return v.Rules.Check(guess)
}

// Consistent is [Rules.Consistent] for guesses that the variant must allow.
func (v Variant) Consistent(history []Turn) error {
	if err := v.Validate(); err != nil {
		return err
	}
	for _, turn := range history {
		if err := v.Check(turn.Guess); err != nil {
			return err
		}
	}
	return v.consistent(history)
}

// UnmarshalJSON reads the fields, and refuses any variant but the zero one that
// [Variant.Validate] refuses.
func (v *Variant) UnmarshalJSON(data []byte) error {
	type rules Rules // without its methods, which would read the whole object
	type fields struct {
		rules
		DistinctGuesses bool
	}
	if codec.IsNull(data) {
		return nil
	}
	read := fields{rules(v.Rules), v.DistinctGuesses}
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	variant := Variant{Rules(read.rules), read.DistinctGuesses}
	if err := variant.Validate(); err != nil && variant != (Variant{}) {
		return err
	}
	*v = variant
	return nil
}
