package notes_test

import (
	"errors"
	"fmt"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/notes"
)

func TestMarksBecomeFacts(t *testing.T) {
	s, _ := notes.New(rules)
	if err := errors.Join(s.Mark(notes.Fixed, only(red), 1), s.Mark(notes.Crossed, only(blue), 3)); err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(s.Marked()), "[R at 1 B not-at 3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAColourWithOnePlaceLeftIsNotAbsent(t *testing.T) {
	s, _ := notes.New(rules)
	if err := s.Mark(notes.Crossed, only(red), 1, 2); err != nil {
		t.Fatal(err)
	}
	guess, _ := rules.ParseCode("RVV")
	if fact, found := s.Against(guess); !found || fact.String() != "R not-at 1" {
		t.Errorf("got %v, %v; want R not-at 1", fact, found)
	}
}

func TestAMarkOutOfRangeIsRefused(t *testing.T) {
	s, _ := notes.New(rules)
	for _, test := range []struct {
		cell  notes.Cell
		color mastermind.Color
		want  guessing.RangeError
	}{
		{3, red, guessing.RangeError{Name: "cell", Value: 3, Max: 2}},
		{notes.Fixed, 3, guessing.RangeError{Name: "colour", Value: 3, Max: 2}},
	} {
		err := s.Mark(test.cell, only(test.color), 1)
		if got, ok := errors.AsType[*guessing.RangeError](err); !ok || *got != test.want {
			t.Errorf("got %v, want %v", err, &test.want)
		}
	}
}

func TestCellNames(t *testing.T) {
	cells := []notes.Cell{notes.Blank, notes.Crossed, notes.Fixed, 3}
	if got, want := fmt.Sprint(cells), "[blank crossed fixed Cell(3)]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
