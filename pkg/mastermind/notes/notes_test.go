package notes_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/notes"
)

const red, green, blue = mastermind.Red, mastermind.Green, mastermind.Blue

var rules = mastermind.Rules{Pegs: 3, Colors: 3}

func only(color mastermind.Color) []mastermind.Color { return []mastermind.Color{color} }

func Example() {
	rules := mastermind.Rules{Pegs: 3, Colors: 3}
	sheet, _ := notes.New(rules)
	_ = sheet.Mark(notes.Crossed, []mastermind.Color{mastermind.Red})
	_ = sheet.Mark(notes.Fixed, []mastermind.Color{mastermind.Blue}, 3)
	fmt.Println(sheet)
	guess, _ := rules.ParseCode("VVV")
	fmt.Println(sheet.Against(guess))
	_ = sheet.Undo()
	fmt.Println(sheet)
	// Output:
	// R xxx V __x B __B
	// B at 3 true
	// R xxx V ___ B ___
}

func TestMarksAndClues(t *testing.T) {
	s, _ := notes.New(rules)
	learn := func(text string, corrects bool) error {
		var f deduce.Fact
		if err := f.UnmarshalText([]byte(text)); err != nil || s.Learn(f) == corrects {
			return err
		}
		return errors.New("wrong report of a correction")
	}
	for i, step := range []struct {
		do        func() error
		want, err string
	}{
		{s.Undo, "R ___ V ___ B ___", "no mark to undo"},
		{func() error { return s.Mark(notes.Fixed, only(red), 1) }, "R R__ V x__ B x__", ""},
		{func() error { return s.Mark(notes.Fixed, only(red), 1) }, "R R__ V x__ B x__", "the notes already say so"},
		{func() error { return s.Mark(notes.Fixed, only(green), 1) }, "R x__ V V__ B x__", ""},
		{func() error { return s.Mark(notes.Crossed, only(blue), 2, 4) }, "R x__ V V__ B x__", "place"},
		{func() error { return s.Mark(notes.Crossed, only(3)) }, "R x__ V V__ B x__", "colour"},
		{func() error { return s.Mark(notes.Crossed, only(blue)) }, "R x__ V V__ B xxx", ""},
		{func() error { return learn("V not-at 1", true) }, "R ___ V x__ B xxx", ""},
		{func() error { return learn("B at-least 1", true) }, "R ___ V x__ B ___", ""},
		{func() error { return learn("R at 3", false) }, "R __R V x_x B __x", ""},
		{func() error { return s.Mark(notes.Crossed, only(blue)) }, "R __R V x_x B __x", "a clue has proved B at-least 1"},
		{func() error { return s.Mark(notes.Crossed, only(red), 3) }, "R __R V x_x B __x", "a clue has proved R at 3"},
		{func() error { return s.Mark(notes.Fixed, only(green), 3) }, "R __R V x_x B __x", "a clue has proved V not-at 3"},
		{func() error { return s.Mark(notes.Crossed, only(red), 2) }, "R _xR V x_x B __x", ""},
		{func() error { return s.Mark(notes.Blank, only(red)) }, "R __R V x_x B __x", ""},
		{s.Undo, "R _xR V x_x B __x", ""},
		{func() error { s.Forget(); return nil }, "R xx_ V V__ B x__", ""},
	} {
		err := step.do()
		if s.String() != step.want || (err == nil) != (step.err == "") || err != nil && !strings.Contains(err.Error(), step.err) {
			t.Fatalf("step %d: got %v, %v; want %s, %s", i, s, err, step.want, step.err)
		}
	}
}

func TestAGuessAgainstTheNotes(t *testing.T) {
	rules := mastermind.Rules{Pegs: 4, Colors: 5}
	s, _ := notes.New(rules)
	s.Learn(deduce.Fact{Kind: deduce.AtLeast, Color: blue, N: 1}, deduce.Fact{Kind: deduce.AtMost, Color: green, N: 1})
	if err := errors.Join(s.Mark(notes.Crossed, only(mastermind.Orange)), s.Mark(notes.Crossed, only(red), 2), s.Mark(notes.Fixed, only(red), 4)); err != nil {
		t.Fatal(err)
	}
	for letters, want := range map[string]string{
		"OBBR": "O absent", "BRBR": "R not-at 2", "BBBB": "R at 4", "JJJR": "B at-least 1", "VVBR": "V at-most 1", "RVBR": "",
	} {
		guess, _ := rules.ParseCode(letters)
		if f, found := s.Against(guess); found != (want != "") || found && f.String() != want {
			t.Errorf("%s: got %v, %v; want %q", letters, f, found, want)
		}
	}
}
