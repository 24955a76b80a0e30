package notebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/notes"
)

// Event is a change to the notes: "cross RV 2 3", "fix B 3", "erase R", "undo", or
// "learn R absent, V at 2". Its colours are letters in every alphabet.
const Event store.Kind = "note"

const undoVerb, learnVerb = "undo", "learn"

var markVerbs = [...]string{notes.Blank: "erase", notes.Crossed: "cross", notes.Fixed: "fix"}

func markEvent(cell notes.Cell, colors []mastermind.Color, places []int) store.Event {
	words := []string{markVerbs[cell], ""}
	for _, color := range colors {
		words[1] += color.String()
	}
	for _, place := range places {
		words = append(words, strconv.Itoa(place))
	}
	return store.Event{Kind: Event, Value: strings.Join(words, " ")}
}

func learnEvent(facts []deduce.Fact) store.Event {
	words := make([]string, len(facts))
	for i, fact := range facts {
		words[i] = fact.String()
	}
	return store.Event{Kind: Event, Value: learnVerb + " " + strings.Join(words, ", ")}
}

// Apply plays an [Event], and refuses any other with [play.ErrUnknownEvent].
func (n *Notebook) Apply(event store.Event) error {
	verb, rest, _ := strings.Cut(event.Value, " ")
	switch cell := slices.Index(markVerbs[:], verb); {
	case event.Kind != Event:
	case verb == undoVerb:
		return n.sheet.Undo()
	case verb == learnVerb:
		return n.applyFacts(rest)
	case cell >= 0:
		return n.applyMark(notes.Cell(cell), rest)
	}
	return play.ErrUnknownEvent
}

func (n *Notebook) applyFacts(list string) error {
	words := strings.Split(list, ", ")
	facts := make([]deduce.Fact, len(words))
	for i, word := range words {
		if err := facts[i].UnmarshalText([]byte(word)); err != nil {
			return err
		}
	}
	n.Learn(facts...)
	return nil
}

func (n *Notebook) applyMark(cell notes.Cell, cells string) error {
	letters, numbers, _ := strings.Cut(cells, " ")
	colors, err := mastermind.Colors(n.Colors).ParseSymbols(letters)
	if err != nil {
		return err
	}
	var places []int
	for number := range strings.FieldsSeq(numbers) {
		place, err := strconv.Atoi(number)
		if err != nil {
			return fmt.Errorf("place: %w", err)
		}
		places = append(places, place)
	}
	if err = n.sheet.Mark(cell, colors, places...); err == nil {
		n.shown = true
	}
	return err
}
