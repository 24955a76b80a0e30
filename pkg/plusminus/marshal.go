package plusminus

import (
	"encoding/json"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/codec"
)

// MarshalText returns the digits.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.digits), nil }

// UnmarshalText reads up to [MaxDigits] digits, written as for [Rules.ParseCode].
// [Rules.Check] says whether the code suits a given game.
func (c *Code) UnmarshalText(text []byte) error { return digitAlphabet.unmarshal(text, &c.digits) }

// UnmarshalRules reads [Rules] from JSON. It lets a zero [Round] be restored.
func (Code) UnmarshalRules(data []byte) (guessing.Rules[Code, Answer], error) {
	var rules Rules
	err := json.Unmarshal(data, &rules)
	return rules, err
}

// MarshalText returns the signs.
func (a Answer) MarshalText() ([]byte, error) { return []byte(a.signs), nil }

// UnmarshalText reads up to [MaxDigits] signs, written as for [Rules.ParseAnswer].
func (a *Answer) UnmarshalText(text []byte) error { return signAlphabet.unmarshal(text, &a.signs) }

func (a alphabet) unmarshal(text []byte, into *string) error {
	row, err := a.parse(string(text))
	if err != nil {
		return err
	}
	if len(row) > MaxDigits {
		return &guessing.LengthError{Got: len(row), Want: MaxDigits}
	}
	*into = row
	return nil
}

// UnmarshalJSON reads the fields, and refuses any size but the zero Rules that
// [Rules.Validate] refuses.
func (r *Rules) UnmarshalJSON(data []byte) error {
	type fields Rules
	return codec.UnmarshalChecked(data, (*fields)(r), func(f fields) error {
		if f == (fields{}) {
			return nil
		}
		return Rules(f).Validate()
	})
}

// UnmarshalJSON reads the fields, and refuses ends that are not digits in order.
func (r *Range) UnmarshalJSON(data []byte) error {
	type fields Range
	return codec.UnmarshalChecked(data, (*fields)(r), func(f fields) error {
		switch {
		case f.Low < 0 || f.Low > 9:
			return &guessing.RangeError{Name: "low", Value: f.Low, Max: 9}
		case f.High < f.Low || f.High > 9:
			return &guessing.RangeError{Name: "high", Value: f.High, Min: f.Low, Max: 9}
		}
		return nil
	})
}
