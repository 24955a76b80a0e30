package mastermind

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/codec"
)

// largest are the rules under which every feedback can be read.
var largest = Rules{Pegs: MaxPegs, Colors: MaxSymbols}

var (
	colorEnum = codec.Enum[Color]{Kind: "colour", Names: []string{"R", "V", "B", "J", "O", "P", "C", "M", "F", "W"}}
	markEnum  = codec.Enum[Mark]{Kind: "mark", Names: []string{"absent", "misplaced", "exact"}}
	hintsEnum = codec.Enum[HintMode]{Kind: "hint mode", Names: []string{"numeric", "classic", "easy"}}
)

// UnmarshalJSON reads a colour's number, and refuses any other.
func (c *Color) UnmarshalJSON(data []byte) error { return colorEnum.UnmarshalNumber(data, c) }

// UnmarshalJSON reads a mark's number, and refuses any other.
func (m *Mark) UnmarshalJSON(data []byte) error { return markEnum.UnmarshalNumber(data, m) }

// UnmarshalJSON reads a hint mode's number, and refuses any other.
func (h *HintMode) UnmarshalJSON(data []byte) error { return hintsEnum.UnmarshalNumber(data, h) }

// MarshalText returns the code's letters.
func (c Code) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads up to [MaxPegs] pegs, written as for [Rules.ParseCode].
// [Rules.Check] says whether the code suits a given game.
func (c *Code) UnmarshalText(text []byte) error {
	alphabet := Colors(MaxSymbols)
	if bytes.ContainsAny(text, "09") { // or a row of digits would pass for the last two colours
		alphabet = Colors(MaxColors)
	}
	colors, err := alphabet.ParseSymbols(string(text))
	if err != nil {
		return err
	}
	code, err := NewCode(colors...)
	if err == nil {
		*c = code
	}
	return err
}

// UnmarshalRules reads [Rules] from JSON, or a [Variant] if they need
// one. It lets a zero [Round] be restored.
func (Code) UnmarshalRules(data []byte) (guessing.Rules[Code, Feedback], error) {
	var variant Variant
	err := json.Unmarshal(data, &variant)
	if variant.DistinctGuesses || variant.Colors > MaxColors {
		return variant, err
	}
	return variant.Rules, err
}

// MarshalText returns the two counts, such as "2,1".
func (f Feedback) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the two counts, written as for [Rules.ParseFeedback].
func (f *Feedback) UnmarshalText(text []byte) error {
	feedback, err := largest.ParseFeedback(string(text))
	if err == nil {
		*f = feedback
	}
	return err
}

// MarshalJSON returns an object, such as {"Exact":2,"Misplaced":1}.
func (f Feedback) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `{"Exact":%d,"Misplaced":%d}`, f.Exact, f.Misplaced), nil
}

// UnmarshalJSON reads the object or the text form, and refuses counts that no
// game can give.
func (f *Feedback) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		var text string
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
		return f.UnmarshalText([]byte(text))
	}
	type fields Feedback
	return codec.UnmarshalChecked(data, (*fields)(f), func(f fields) error { return largest.checkFeedback(Feedback(f)) })
}

// MarshalText returns the row, such as "○●○·".
func (m Marks) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a row of up to [MaxPegs] marks.
func (m *Marks) UnmarshalText(text []byte) error {
	symbols := strings.Split(string(text), "")
	if len(symbols) > MaxPegs {
		return &guessing.LengthError{Got: len(symbols), Want: MaxPegs}
	}
	known := []string{Absent: Absent.String(), Misplaced: Misplaced.String(), Exact: Exact.String()}
	row := Marks{length: uint8(len(symbols))}
	for i, symbol := range symbols {
		mark := slices.Index(known, symbol)
		if mark < 0 {
			return &guessing.SymbolError{Symbol: symbol, Position: i + 1, Kind: "mark", Allowed: strings.Join(known, "")}
		}
		row.marks[i] = Mark(mark)
	}
	*m = row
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
		return Rules(f).validate(MaxSymbols)
	})
}

// UnmarshalJSON restores a match, replaying each of its rounds.
func (m *Match) UnmarshalJSON(data []byte) error {
	if codec.IsNull(data) {
		return nil
	}
	type fields Match
	saved := fields{Hints: m.Hints}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if missing := slices.Index(saved.Rounds, nil); missing >= 0 {
		return fmt.Errorf("round %d: %w", missing+1, guessing.ErrNoRound)
	}
	*m = Match(saved)
	return nil
}
