// Package challenge turns a game of Mastermind into a short code to send to a
// friend, and back. The code hides the secret from a glance, catches typing
// mistakes, and means the same in every release.
package challenge

import (
	"fmt"
	"strings"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/sharecode"
	"example.com/game/pkg/mastermind"
)

// Challenge is a secret with the rules under which it is looked for.
type Challenge struct {
	Variant mastermind.Variant
	// Alphabet has a symbol for each colour of the rules. Words lengthen the code.
	Alphabet mastermind.Alphabet
	Hints    mastermind.HintMode
	Attempts int // from 1 to 99
	Secret   mastermind.Code
	// Strict refuses a guess that cannot be the secret.
	Strict bool
	// Devil lets the codemaker swap Secret for any other that gives the same answers.
	Devil bool
}

// The radixes of a challenge's fields. They are part of its format.
const (
	pegsRadix     = 7
	colorsRadix   = 11
	attemptsRadix = 100
	hintsRadix    = 3
	kindRadix     = 3
	flagRadix     = 2
	byteRadix     = 256
)

func (c *Challenge) flags() []*bool {
	return []*bool{&c.Variant.NoRepeats, &c.Variant.DistinctGuesses, &c.Strict, &c.Devil}
}

func (c Challenge) validate() error {
	if err := c.Variant.Validate(); err != nil {
		return err
	}
	switch {
	case c.Alphabet.Len() != c.Variant.Colors:
		return fmt.Errorf("the alphabet has %d symbols: want %d", c.Alphabet.Len(), c.Variant.Colors)
	case c.Attempts < 1 || c.Attempts >= attemptsRadix:
		return &guessing.RangeError{Name: "attempts", Value: c.Attempts, Min: 1, Max: attemptsRadix - 1}
	case c.Hints < 0 || c.Hints >= hintsRadix:
		return &guessing.RangeError{Name: "hints", Value: int(c.Hints), Max: hintsRadix - 1}
	}
	return c.Variant.CheckSecret(c.Secret)
}

// MarshalText returns the code, three or more groups of four letters and digits.
func (c Challenge) MarshalText() ([]byte, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	var fields []sharecode.Field
	add := func(value, radix int) { fields = append(fields, sharecode.Field{Value: value, Radix: radix}) }
	add(c.Variant.Pegs, pegsRadix)
	add(c.Variant.Colors, colorsRadix)
	add(c.Attempts, attemptsRadix)
	add(int(c.Hints), hintsRadix)
	add(int(c.Alphabet.Kind()), kindRadix)
	for _, flag := range c.flags() {
		if *flag {
			add(1, flagRadix)
		} else {
			add(0, flagRadix)
		}
	}
	for i := range c.Secret.Len() {
		add(int(c.Secret.At(i)), c.Variant.Colors)
	}
	if c.Alphabet.Kind() == mastermind.WordSymbols {
		for _, b := range []byte(c.Alphabet.String()) {
			add(int(b), byteRadix)
		}
	}
	return []byte(sharecode.Encode(sharecode.Mastermind, fields...)), nil
}

// UnmarshalText reads a code in any case, with or without its dashes. It fails with
// [guessing.ErrNotAChallenge], [guessing.ErrMistyped] or [guessing.ErrLaterRelease].
func (c *Challenge) UnmarshalText(text []byte) error {
	fields, err := sharecode.Decode(sharecode.Mastermind, string(text))
	if err != nil {
		return err
	}
	var read Challenge
	read.Variant.Pegs = fields.Next(pegsRadix)
	read.Variant.Colors = fields.Next(colorsRadix)
	read.Attempts = fields.Next(attemptsRadix)
	read.Hints = mastermind.HintMode(fields.Next(hintsRadix))
	kind := mastermind.SymbolKind(fields.Next(kindRadix))
	for _, flag := range read.flags() {
		*flag = fields.Next(flagRadix) == 1
	}
	if read.Variant.Validate() != nil {
		return guessing.ErrMistyped
	}
	colors := make([]mastermind.Color, read.Variant.Pegs)
	for i := range colors {
		colors[i] = mastermind.Color(fields.Next(read.Variant.Colors))
	}
	read.Secret, _ = mastermind.NewCode(colors...) // the rules are valid
	read.Alphabet = readAlphabet(fields, kind, read.Variant.Colors)
	if read.validate() != nil || !fields.Done() {
		return guessing.ErrMistyped
	}
	*c = read
	return nil
}

// readAlphabet returns the zero Alphabet for words that are not valid.
func readAlphabet(fields sharecode.Reader, kind mastermind.SymbolKind, size int) mastermind.Alphabet {
	switch kind {
	case mastermind.ColorSymbols:
		return mastermind.Colors(size)
	case mastermind.DigitSymbols:
		return mastermind.Digits(size)
	}
	var words []byte
	for !fields.Done() {
		words = append(words, byte(fields.Next(byteRadix)))
	}
	alphabet, _ := mastermind.Words(strings.Split(string(words), " ")...)
	return alphabet
}
