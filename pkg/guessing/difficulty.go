package guessing

import (
	"fmt"
	"math"

	"example.com/game/pkg/internal/codec"
)

// Difficulty names a ready-made set-up of a game: its size, hints, AI level and
// attempts. Each game has a Preset function that gives it.
type Difficulty int

// The difficulties.
const (
	CustomDifficulty Difficulty = iota // no preset: the player's own settings
	EasyDifficulty
	NormalDifficulty
	HardDifficulty
)

var difficulties = codec.Enum[Difficulty]{Kind: "difficulty", Names: []string{"custom", "easy", "normal", "hard"}}

// String returns "custom", "easy", "normal" or "hard".
func (d Difficulty) String() string { return difficulties.Name(d) }

// MarshalText returns the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return difficulties.MarshalName(d) }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error { return difficulties.UnmarshalName(text, d) }

// Mode says who guesses in a [Contest].
type Mode int

// The modes.
const (
	ChallengerMode Mode = iota // the player
	DefenderMode               // the computer
	DuelMode                   // both, in turn
)

var modes = codec.Enum[Mode]{Kind: "mode", Names: []string{"challenger", "defender", "duel"}}

// String returns "challenger", "defender" or "duel".
func (m Mode) String() string { return modes.Name(m) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return modes.MarshalName(m) }

// UnmarshalText reads a mode's name.
func (m *Mode) UnmarshalText(text []byte) error { return modes.UnmarshalName(text, m) }

// Terms is what a difficulty fixes in any game, beside its size and hints.
type Terms struct {
	Attempts         int   // the player's
	ComputerAttempts int   // the computer's
	Level            Level // the computer's
}

// String returns the terms, such as "10 attempts against 4 at level easy".
func (t Terms) String() string {
	return fmt.Sprintf("%d attempts against %d at level %v", t.Attempts, t.ComputerAttempts, t.Level)
}

// UnmarshalJSON reads the fields, and refuses a negative number of attempts. A
// side that does not guess has 0.
func (t *Terms) UnmarshalJSON(data []byte) error {
	type fields Terms
	return codec.UnmarshalChecked(data, (*fields)(t), func(f fields) error {
		if fewest := min(f.Attempts, f.ComputerAttempts); fewest < 0 {
			return &RangeError{Name: "attempts", Value: fewest, Max: math.MaxInt}
		}
		return nil
	})
}
