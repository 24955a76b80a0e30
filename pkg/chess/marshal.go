package chess

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// unmarshalText stores what parse reads, and leaves the target alone on an
// error. The empty text is the zero value.
func unmarshalText[T any](text []byte, target *T, parse func(string) (T, error)) (err error) {
	var value T
	if len(text) > 0 {
		if value, err = parse(string(text)); err != nil {
			return err
		}
	}
	*target = value
	return nil
}

// unmarshalObject decodes JSON into the fields F, and stores what build makes of
// them. It leaves the target alone on an error, and on null as is the custom.
func unmarshalObject[T, F any](data []byte, target *T, build func(F) (T, error)) error {
	var fields *F
	if err := json.Unmarshal(data, &fields); err != nil || fields == nil {
		return err
	}
	value, err := build(*fields)
	if err == nil {
		*target = value
	}
	return err
}

// unmarshalEither is unmarshalObject for a type that is also read from its text.
func unmarshalEither[T, F any](data []byte, target *T, parse func(string) (T, error), build func(F) (T, error)) error {
	var text string
	if len(data) > 0 && data[0] == '"' && json.Unmarshal(data, &text) == nil {
		return unmarshalText([]byte(text), target, parse)
	}
	return unmarshalObject(data, target, build)
}

// constant is a type whose values are numbered from 0, and named.
type constant interface {
	~uint8 | ~uint16
	fmt.Stringer
}

// unmarshalConstant reads a constant's number or its name. Numbers come quoted
// when they are the keys of a map.
func unmarshalConstant[T constant](data []byte, target *T, last T) error {
	text := string(data)
	if text == "null" {
		return nil
	}
	if strings.HasPrefix(text, `"`) {
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	for value := range int(last) + 1 {
		if text == strconv.Itoa(value) || strings.EqualFold(text, T(value).String()) {
			*target = T(value)
			return nil
		}
	}
	return fmt.Errorf("chess: %s is not a %T: those go from 0 (%v) to %d (%v)", excerpt(string(data)), last, T(0), int(last), last)
}

// UnmarshalJSON reads a colour's number or its name.
func (c *Color) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, c, Black) }

// UnmarshalJSON reads a role's number or its name.
func (r *Role) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, r, King) }

// UnmarshalJSON reads a square's number or its name.
func (s *Square) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, s, NoSquare) }

// UnmarshalJSON reads a state's number or its name.
func (s *State) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, s, Draw) }

// UnmarshalJSON reads an ending's number or its name.
func (e *Ending) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, e, ByTimeout) }

// UnmarshalJSON reads a player's number or its name.
func (p *Player) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, p, Robot) }

// UnmarshalJSON reads a notation's number or its name.
func (n *Notation) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, n, French) }

// UnmarshalJSON reads a reason's number or its description.
func (r *Reason) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, r, NoSuchCapture) }

// UnmarshalJSON reads a flaw's number or its description.
func (f *Flaw) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, f, ImpossibleCheck) }

// UnmarshalJSON reads a form's number or its description.
func (f *Form) UnmarshalJSON(data []byte) error { return unmarshalConstant(data, f, PlacementForm) }

// MarshalText returns the FEN, or nothing for the zero Position.
func (p Position) MarshalText() ([]byte, error) {
	if p == (Position{}) {
		return nil, nil
	}
	return []byte(p.FEN()), nil
}

// UnmarshalText reads all that [ParsePosition] reads.
func (p *Position) UnmarshalText(text []byte) error { return unmarshalText(text, p, ParsePosition) }

// MarshalText returns the list form.
func (b Board) MarshalText() ([]byte, error) { return b.MarshalJSON() }

// UnmarshalText reads the list form.
func (b *Board) UnmarshalText(text []byte) error { return unmarshalText(text, b, ParseBoard) }

// The fields of the types whose JSON is an object, without their methods.
type (
	moveFields        Move
	pieceFields       Piece
	timeControlFields TimeControl
)

// MarshalText returns the move in UCI notation, and refuses a move that has none.
func (m Move) MarshalText() ([]byte, error) {
	_, err := ParseUCI(m.String())
	return []byte(m.String()), err
}

// UnmarshalText reads UCI notation.
func (m *Move) UnmarshalText(text []byte) error { return unmarshalText(text, m, ParseUCI) }

// MarshalJSON returns the move's fields, as numbers.
func (m Move) MarshalJSON() ([]byte, error) { return json.Marshal(moveFields(m)) }

// UnmarshalJSON reads the move's fields, or a string in UCI notation.
func (m *Move) UnmarshalJSON(data []byte) error {
	return unmarshalEither(data, m, ParseUCI, func(f moveFields) (Move, error) { return Move(f), nil })
}

// MarshalText returns the piece's two letters.
func (p Piece) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a piece's two letters.
func (p *Piece) UnmarshalText(text []byte) error { return unmarshalText(text, p, ParsePiece) }

// MarshalJSON returns the piece's fields, as numbers.
func (p Piece) MarshalJSON() ([]byte, error) { return json.Marshal(pieceFields(p)) }

// UnmarshalJSON reads the piece's fields, or a string of its two letters.
func (p *Piece) UnmarshalJSON(data []byte) error {
	return unmarshalEither(data, p, ParsePiece, func(f pieceFields) (Piece, error) { return Piece(f), nil })
}

// MarshalText returns minutes and seconds, such as "5+3", or nothing for the zero value.
func (tc TimeControl) MarshalText() ([]byte, error) {
	if tc == (TimeControl{}) {
		return nil, nil
	}
	return []byte(decimal(tc.Base.Minutes()) + "+" + decimal(tc.Increment.Seconds())), nil
}

// UnmarshalText reads all that [ParseTimeControl] reads.
func (tc *TimeControl) UnmarshalText(text []byte) error {
	return unmarshalText(text, tc, ParseTimeControl)
}

// MarshalJSON returns the control's fields, in nanoseconds.
func (tc TimeControl) MarshalJSON() ([]byte, error) { return json.Marshal(timeControlFields(tc)) }

// UnmarshalJSON reads the control's fields, or a string such as "5+3".
func (tc *TimeControl) UnmarshalJSON(data []byte) error {
	return unmarshalEither(data, tc, ParseTimeControl, func(f timeControlFields) (TimeControl, error) {
		if f.Base < 0 || f.Increment < 0 {
			return TimeControl{}, fmt.Errorf("chess: a time control cannot be negative, as %v is", TimeControl(f))
		}
		return TimeControl(f), nil
	})
}
