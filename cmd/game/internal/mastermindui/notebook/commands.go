package notebook

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/notes"
)

// Commands show and edit the notes. On a terminal each ends the question, so that
// the turn is drawn again. The help lists the edits only once the grid is in use.
func (n *Notebook) Commands() []play.Command {
	command := func(word play.Word, usage, help text.Message, run func(console.Line) error) play.Command {
		c := play.Command{Word: word, Run: run, TakesArgument: true, Answers: n.Console.Redraws(), Example: usage}
		if n.shown || word.ID == notesWord.ID {
			return c.Described(usage, help)
		}
		return c
	}
	return []play.Command{
		command(notesWord, notesUsage, notesHelp, n.show),
		command(crossWord, n.crossExample(), crossHelp, func(cells console.Line) error { return n.mark(notes.Crossed, cells) }),
		command(fixWord, n.fixExample(), fixHelp, func(cells console.Line) error { return n.mark(notes.Fixed, cells) }),
		command(eraseWord, eraseUsage, eraseHelp, n.erase),
	}
}

func (n *Notebook) crossExample() text.Message { return crossUsage.With(n.TypeColor(0)) }

func (n *Notebook) fixExample() text.Message {
	return fixUsage.With(n.TypeColor(mastermind.Color(min(2, n.Colors-1))), min(3, n.Pegs))
}

func (n *Notebook) show(argument console.Line) error {
	if argument != "" && !hideWord.Matches(argument.Folded()) {
		return text.NotExpected.With(text.Excerpt(argument.Raw()), showOrHide)
	}
	if n.shown = argument == ""; n.shown && !n.Console.Redraws() {
		n.print()
		n.Console.Say(howToMark.With(n.crossExample(), n.fixExample()))
	}
	return nil
}

func (n *Notebook) erase(cells console.Line) error {
	if cells != "" {
		return n.mark(notes.Blank, cells)
	}
	return n.record(store.Event{Kind: Event, Value: undoVerb}, undone)
}

func (n *Notebook) mark(cell notes.Cell, typed console.Line) error {
	colors, places, err := n.readCells(typed)
	switch {
	case err != nil:
		return err
	case cell == notes.Fixed && (len(colors) > 1 || len(places) == 0):
		return fixOneColor
	}
	return n.record(markEvent(cell, colors, places), n.confirmation(cell, colors, places))
}

// readCells reads symbols, then places. The first word is always a symbol, since
// symbols may be digits.
func (n *Notebook) readCells(typed console.Line) (colors []mastermind.Color, places []int, err error) {
	words := strings.FieldsFunc(typed.Text(), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	if len(words) == 0 {
		return nil, nil, symbolNeeded
	}
	const digits = "0123456789"
	if letters := strings.TrimRight(words[0], digits); n.Alphabet.Kind() == mastermind.ColorSymbols && letters != "" && letters != words[0] {
		words = slices.Replace(words, 0, 1, letters, words[0][len(letters):]) // "R2"
	}
	for i, word := range words {
		if i > 0 && strings.Trim(word, digits) == "" {
			place, err := play.ParseNumber(console.Line(word), 1, n.Pegs)
			if err != nil {
				return nil, nil, noSuchPlace.With(text.Excerpt(word), n.Pegs)
			}
			places = append(places, place)
			continue
		}
		more, err := n.ReadColors(word)
		if err == nil && len(more) == 0 {
			err = symbolNeeded
		}
		if err != nil {
			return nil, nil, err
		}
		colors = append(colors, more...)
	}
	slices.Sort(colors)
	slices.Sort(places)
	return slices.Compact(colors), slices.Compact(places), nil
}

func (n *Notebook) confirmation(cell notes.Cell, colors []mastermind.Color, places []int) text.Message {
	if cell == notes.Blank {
		return erased
	}
	kind := [...]deduce.Kind{notes.Crossed: deduce.NotAt, notes.Fixed: deduce.At}[cell]
	var facts []deduce.Fact
	for _, color := range colors {
		if len(places) == 0 {
			facts = append(facts, deduce.Fact{Kind: deduce.Absent, Color: color})
		}
		for _, place := range places {
			facts = append(facts, deduce.Fact{Kind: kind, Color: color, N: place})
		}
	}
	return noted.With(n.Wording.Facts(facts...))
}

// record plays a change. A terminal shows it in the grid, a pipe prints the grid,
// and a screen reader hears only what changed.
func (n *Notebook) record(event store.Event, confirmation text.Message) error {
	err := n.store(event)
	if proved, ok := errors.AsType[*notes.ProvedError](err); ok {
		return provedByAClue.With(n.Wording.Facts(proved.Fact))
	}
	switch {
	case errors.Is(err, notes.ErrUnchanged):
		return unchanged
	case errors.Is(err, notes.ErrNothingToUndo):
		return nothingToErase
	case err != nil:
	case n.Console.Plain:
		n.Console.Say(confirmation)
	case !n.Console.Redraws():
		n.print()
	}
	return err
}
