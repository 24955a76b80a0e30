// Package notes is the grid of colours by places that a Mastermind player keeps
// beside the board. It holds the player's own marks, which may be wrong and can
// be undone, and the facts that clues have proved, which stay.
package notes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// Cell is what the notes say of one colour in one place.
type Cell int

// The cells.
const (
	Blank   Cell = iota // nothing is noted
	Crossed             // the place has another colour
	Fixed               // the place has this colour
)

// String returns "blank", "crossed" or "fixed".
func (c Cell) String() string {
	if c < Blank || c > Fixed {
		return fmt.Sprintf("Cell(%d)", int(c))
	}
	return [...]string{"blank", "crossed", "fixed"}[c]
}

// The refusals of a change that would do nothing.
var (
	ErrUnchanged     = errors.New("the notes already say so")
	ErrNothingToUndo = errors.New("no mark to undo")
)

// ProvedError refuses a mark that goes against a clue.
type ProvedError struct{ Fact deduce.Fact }

func (e *ProvedError) Error() string { return fmt.Sprintf("a clue has proved %v", e.Fact) }

// marks is the player's own cells, by place from 0, then by colour.
type marks [mastermind.MaxPegs][mastermind.MaxSymbols]Cell

// Sheet is the notes of one round. Places count from 1.
type Sheet struct {
	rules   mastermind.Rules
	learned []deduce.Fact
	proved  deduce.Grid
	own     marks
	earlier []marks // before each change
}

// New returns an empty sheet.
func New(rules mastermind.Rules) (*Sheet, error) {
	if err := (mastermind.Variant{Rules: rules}).Validate(); err != nil {
		return nil, err
	}
	return &Sheet{rules: rules, proved: deduce.NewGrid(rules)}, nil
}

// Mark sets the cells of some colours in some places, or in all if none is given,
// as one change. Fixing a colour replaces the one that was fixed in its place.
func (s *Sheet) Mark(cell Cell, colors []mastermind.Color, places ...int) error {
	if cell < Blank || cell > Fixed {
		return &guessing.RangeError{Name: "cell", Value: int(cell), Max: int(Fixed)}
	}
	if len(places) == 0 {
		for i := range s.rules.Pegs {
			places = append(places, i+1)
		}
	}
	next := s.own
	for _, color := range colors {
		if least, _ := s.proved.Count(color); cell == Crossed && least > 0 && len(places) == s.rules.Pegs {
			return &ProvedError{deduce.Fact{Kind: deduce.AtLeast, Color: color, N: least}}
		}
		for _, place := range places {
			if err := s.check(cell, color, place); err != nil {
				return err
			}
			column := &next[place-1]
			if fixed := slices.Index(column[:], Fixed); cell == Fixed && fixed >= 0 {
				column[fixed] = Blank
			}
			column[color] = cell
		}
	}
	if next == s.own {
		return ErrUnchanged
	}
	s.earlier, s.own = append(s.earlier, s.own), next
	return nil
}

func (s *Sheet) check(cell Cell, color mastermind.Color, place int) error {
	at, notAt := deduce.Fact{Kind: deduce.At, Color: color, N: place}, deduce.Fact{Kind: deduce.NotAt, Color: color, N: place}
	switch {
	case int(color) >= s.rules.Colors:
		return &guessing.RangeError{Name: "colour", Value: int(color), Max: s.rules.Colors - 1}
	case place < 1 || place > s.rules.Pegs:
		return &guessing.RangeError{Name: "place", Value: place, Min: 1, Max: s.rules.Pegs}
	case cell == Fixed && s.proved.Knows(notAt):
		return &ProvedError{notAt}
	case cell == Crossed && s.proved.Knows(at):
		return &ProvedError{at}
	}
	return nil
}

// Undo takes back the player's last change.
func (s *Sheet) Undo() error {
	if len(s.earlier) == 0 {
		return ErrNothingToUndo
	}
	last := len(s.earlier) - 1
	s.own, s.earlier = s.earlier[last], s.earlier[:last]
	return nil
}

// Learn adds the facts of a clue, and reports whether they correct one of the
// player's marks.
func (s *Sheet) Learn(facts ...deduce.Fact) (corrected bool) {
	before := s.Marked()
	s.learned, s.proved = append(s.learned, facts...), s.proved.With(facts...)
	for color := range mastermind.Color(s.rules.Colors) {
		if least, _ := s.proved.Count(color); least > 0 && s.crossedOut(color) {
			s.uncross(color)
		}
	}
	return len(s.Marked()) < len(before)
}

// crossedOut reports whether a colour is crossed in every place.
func (s *Sheet) crossedOut(color mastermind.Color) bool {
	for place := 1; place <= s.rules.Pegs; place++ {
		if s.Cell(color, place) != Crossed {
			return false
		}
	}
	return true
}

func (s *Sheet) uncross(color mastermind.Color) {
	for i := range s.own {
		s.own[i][color] = Blank
	}
}

// Forget drops what the clues have proved, for when an answer is taken back.
func (s *Sheet) Forget() { s.learned, s.proved = nil, deduce.NewGrid(s.rules) }

// Learned returns the facts of the clues.
func (s *Sheet) Learned() []deduce.Fact { return slices.Clone(s.learned) }

// Proved returns all that the clues show.
func (s *Sheet) Proved() deduce.Grid { return s.proved }

// Marked returns the player's own marks as facts, without those that a clue has corrected.
func (s *Sheet) Marked() (facts []deduce.Fact) {
	for i, column := range s.own {
		for color, cell := range column {
			f := deduce.Fact{Kind: deduce.NotAt, Color: mastermind.Color(color), N: i + 1}
			if cell == Fixed {
				f.Kind = deduce.At
			}
			if cell != Blank && s.check(cell, f.Color, f.N) == nil {
				facts = append(facts, f)
			}
		}
	}
	return facts
}

// Cell returns what the notes say of a colour in a place. A clue prevails over a
// mark, and a fixed colour crosses the others of its place.
func (s *Sheet) Cell(color mastermind.Color, place int) Cell {
	if s.check(Blank, color, place) != nil {
		return Blank
	}
	fixed := slices.Index(s.own[place-1][:], Fixed)
	switch {
	case s.check(Crossed, color, place) != nil:
		return Fixed
	case s.check(Fixed, color, place) != nil:
		return Crossed
	case fixed >= 0 && fixed != int(color) && s.check(Fixed, mastermind.Color(fixed), place) == nil:
		return Crossed
	}
	return s.own[place-1][color]
}

// Against returns a noted fact that a guess goes against, if there is one. The
// guess must suit the rules.
func (s *Sheet) Against(guess mastermind.Code) (_ deduce.Fact, found bool) {
	var played [mastermind.MaxSymbols]int
	for i := range guess.Len() {
		played[guess.At(i)]++
		if s.Cell(guess.At(i), i+1) == Crossed {
			return s.whyCrossed(guess.At(i), i+1), true
		}
	}
	for color := range mastermind.Color(s.rules.Colors) {
		// That a secret has no repeat is a rule, not a note.
		switch least, most := s.proved.Count(color); {
		case played[color] < least:
			return deduce.Fact{Kind: deduce.AtLeast, Color: color, N: least}, true
		case played[color] > most && !s.rules.NoRepeats:
			return deduce.Fact{Kind: deduce.AtMost, Color: color, N: most}, true
		}
	}
	return deduce.Fact{}, false
}

// whyCrossed returns the plainest note that rules a colour out of a place.
func (s *Sheet) whyCrossed(color mastermind.Color, place int) deduce.Fact {
	if s.crossedOut(color) {
		return deduce.Fact{Kind: deduce.Absent, Color: color}
	}
	for other := range mastermind.Color(s.rules.Colors) {
		if s.Cell(other, place) == Fixed {
			return deduce.Fact{Kind: deduce.At, Color: other, N: place}
		}
	}
	return deduce.Fact{Kind: deduce.NotAt, Color: color, N: place}
}

// String returns a row for each colour, such as "R _x__ V __V_ B xxxx".
func (s *Sheet) String() string {
	var rows []string
	for color := range mastermind.Color(s.rules.Colors) {
		row := color.String() + " "
		for place := 1; place <= s.rules.Pegs; place++ {
			row += [...]string{Blank: "_", Crossed: "x", Fixed: color.String()}[s.Cell(color, place)]
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, " ")
}
