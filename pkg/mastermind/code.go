// Package mastermind holds the rules of Mastermind: codes, scoring, hints,
// difficulties and the points of a match. It does no I/O; the AIs are in the
// solver package. Its values, rounds and matches are saved with encoding/json.
package mastermind

import "example.com/game/pkg/guessing"

// The sizes of a game.
const (
	MinPegs   = 2
	MaxPegs   = 6
	MinColors = 2
	MaxColors = 8 // the most that [Rules.Validate] accepts: [Red] to [Brown]
	// MaxSymbols is the most colours, digits or words that a [Variant] accepts.
	MaxSymbols = 10
)

// Color is the colour of a peg, or its symbol in another [Alphabet]. A game of n
// colours uses the first n.
type Color uint8

// The colours, in order. Their letters come from their French names.
const (
	Red     Color = iota // R
	Green                // V, or G in English
	Blue                 // B
	Yellow               // J, or Y
	Orange               // O
	Purple               // P
	Cyan                 // C
	Brown                // M, or N
	Fuchsia              // F
	White                // W
)

const (
	letters        = "RVBJOPCMFW"
	englishLetters = "RGBYOPCNFW"
)

// colorError refuses a symbol in a game of so many colours.
func colorError(symbol string, position, colors int) error {
	allowed := letters[:min(max(colors, 0), MaxSymbols)]
	return &guessing.SymbolError{Symbol: symbol, Position: position, Kind: "colour", Allowed: allowed}
}

// String returns the colour's letter.
func (c Color) String() string {
	if c >= MaxSymbols {
		return "?"
	}
	return letters[c : c+1]
}

// Code is a row of pegs: a secret or a guess. Codes compare with ==, and the
// zero Code has no peg.
type Code struct {
	pegs   [MaxPegs]Color
	length uint8
}

// NewCode returns the code made of these colours.
func NewCode(colors ...Color) (Code, error) {
	var code Code
	if len(colors) > MaxPegs {
		return Code{}, &guessing.LengthError{Got: len(colors), Want: MaxPegs}
	}
	for i, color := range colors {
		if color >= MaxSymbols {
			return Code{}, colorError(color.String(), i+1, MaxSymbols)
		}
		code.pegs[i] = color
	}
	code.length = uint8(len(colors))
	return code, nil
}

// Len returns the number of pegs.
func (c Code) Len() int { return int(c.length) }

// At returns the colour of peg i, from 0. Like a slice index, i must be below Len.
func (c Code) At(i int) Color { return c.pegs[:c.length][i] }

// String returns the code's letters, such as "RVBJO".
func (c Code) String() string {
	row := make([]byte, c.length)
	for i := range row {
		row[i] = letters[c.pegs[i]]
	}
	return string(row)
}
