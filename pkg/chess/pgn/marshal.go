package pgn

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Results, problems and glyphs are numbers in JSON, and games, moves and tags are
// objects. Letters, encodings and doubts have a text form.

// String returns the game in PGN, or why it cannot be written.
func (g Game) String() string {
	var text strings.Builder
	if err := Write(&text, &g); err != nil {
		return err.Error()
	}
	return text.String()
}

// UnmarshalJSON reads a game's fields, and refuses one that [Write] would refuse.
func (g *Game) UnmarshalJSON(data []byte) error {
	type fields Game
	read := fields(*g)
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if err := Write(io.Discard, (*Game)(&read)); err != nil {
		return err
	}
	*g = Game(read)
	return nil
}

// String returns the tag as PGN writes it.
func (t Tag) String() string { return strings.TrimSuffix(string(appendTag(nil, t)), "\n") }

// String returns the move in UCI notation, since it has no position, with its
// glyphs and its comment.
func (m Move) String() string {
	text := m.Move.String()
	for _, nag := range m.NAGs {
		text += " " + nag.String()
	}
	if m.Comment != "" {
		text += " {" + m.Comment + "}"
	}
	return text
}

// UnmarshalJSON reads the number of a result.
func (r *Result) UnmarshalJSON(data []byte) error { return unmarshalNumber(data, r, "result", Draw) }

// UnmarshalJSON reads the number of a problem.
func (p *Problem) UnmarshalJSON(data []byte) error {
	return unmarshalNumber(data, p, "problem", Problem(len(problemNames)-1))
}

func unmarshalNumber[T ~uint8](data []byte, value *T, what string, last T) error {
	n := uint8(*value)
	if err := json.Unmarshal(data, &n); err != nil || T(n) > last {
		return fmt.Errorf("pgn: %s %s is not a number from 0 to %d", what, data, uint8(last))
	}
	*value = T(n)
	return nil
}

// MarshalText returns the language's code.
func (l Letters) MarshalText() ([]byte, error) {
	_, err := ParseLetters(l.String())
	return []byte(l.String()), err
}

// UnmarshalText is [ParseLetters].
func (l *Letters) UnmarshalText(text []byte) error {
	read, err := ParseLetters(string(text))
	if err == nil {
		*l = read
	}
	return err
}

// MarshalText returns the encoding's name.
func (e Encoding) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText is [ParseEncoding].
func (e *Encoding) UnmarshalText(text []byte) error {
	read, err := ParseEncoding(string(text))
	if err == nil {
		*e = read
	}
	return err
}

// MarshalText returns the doubt's name.
func (d Doubt) MarshalText() ([]byte, error) {
	text := []byte(d.String())
	return text, d.UnmarshalText(text)
}

// UnmarshalText reads what [Doubt.String] writes.
func (d *Doubt) UnmarshalText(text []byte) error {
	i := slices.Index(doubtNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("pgn: doubt %q is not one of %s", text, strings.Join(doubtNames[:], ", "))
	}
	*d = Doubt(i)
	return nil
}
