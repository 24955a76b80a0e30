package plusminus

import (
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/sharecode"
)

// Challenge is a game to send to a friend. Its text form is a short code that
// hides the secret from a glance, catches typing mistakes, and means the same in
// every release.
type Challenge struct {
	Secret   Code
	Attempts int // from 1 to 99
}

// The radixes of a challenge's fields. They are part of its format.
const (
	lengthRadix   = 21
	attemptsRadix = 100
)

// Rules returns the size of the challenge's game.
func (c Challenge) Rules() Rules { return Rules{Digits: len(c.Secret.digits)} }

func (c Challenge) validate() error {
	if c.Attempts < 1 || c.Attempts >= attemptsRadix {
		return &guessing.RangeError{Name: "attempts", Value: c.Attempts, Min: 1, Max: attemptsRadix - 1}
	}
	return c.Rules().Validate()
}

// MarshalText returns the code, three or more groups of four letters and digits.
func (c Challenge) MarshalText() ([]byte, error) {
	if err := c.validate(); err != nil {
		return nil, err
	}
	fields := []sharecode.Field{{Value: c.Rules().Digits, Radix: lengthRadix}, {Value: c.Attempts, Radix: attemptsRadix}}
	for position := range c.Rules().Digits {
		fields = append(fields, sharecode.Field{Value: c.Secret.at(position), Radix: 10})
	}
	return []byte(sharecode.Encode(sharecode.PlusMinus, fields...)), nil
}

// UnmarshalText reads a code in any case, with or without its dashes. It fails with
// [guessing.ErrNotAChallenge], [guessing.ErrMistyped] or [guessing.ErrLaterRelease].
func (c *Challenge) UnmarshalText(text []byte) error {
	fields, err := sharecode.Decode(sharecode.PlusMinus, string(text))
	if err != nil {
		return err
	}
	length, attempts := fields.Next(lengthRadix), fields.Next(attemptsRadix)
	read := Challenge{Secret: codeOf(length, func(int) int { return fields.Next(10) }), Attempts: attempts}
	if read.validate() != nil || !fields.Done() {
		return guessing.ErrMistyped
	}
	*c = read
	return nil
}
