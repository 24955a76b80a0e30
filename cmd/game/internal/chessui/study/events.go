package study

import (
	"encoding/json"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
)

// A save is a gameEvent, an event for each edit, then a placeEvent.
const (
	gameEvent  store.Kind = "game"  // in PGN, so that the study outlives its file
	placeEvent store.Kind = "place" // a [place], in JSON
	// typedEvent stands for the edits of moves typed one after another, which keeps
	// a long game small. It has the place of the first, and every move in its text.
	typedEvent store.Kind = "typed"
)

// Apply implements [play.Screen].
func (s *study) Apply(e store.Event) (err error) {
	switch {
	case e.Kind == gameEvent:
		s.document, err = newDocument(e.Value, nil)
		return err
	case s.document == nil:
		return play.ErrUnknownEvent
	case e.Kind == placeEvent:
		if err := json.Unmarshal([]byte(e.Value), &s.place); err != nil {
			return err
		}
		if s.node = s.tree.At(s.At); s.node == nil || s.Bottom > chess.Black {
			return play.ErrUnknownEvent
		}
		return nil
	}
	change := edit{Kind: e.Kind}
	if err := json.Unmarshal([]byte(e.Value), &change); err != nil {
		return err
	}
	if e.Kind != typedEvent {
		return s.apply(change)
	}
	for uci := range strings.SplitSeq(change.Text, " ") {
		if err := s.apply(edit{Kind: moveEdit, At: change.At, Here: change.Here, Text: uci}); err != nil {
			return err
		}
		change.At, change.Here = nil, true
	}
	return nil
}

// Events implements [play.Document]. A game that was only read is not saved.
func (s *study) Events() []store.Event {
	if s.closed || len(s.edits) == 0 && len(s.Save.Events) == 0 {
		return nil
	}
	s.At = s.node.Path()
	return slices.Concat([]store.Event{{Kind: gameEvent, Value: s.original}}, editEvents(s.edits), []store.Event{event(placeEvent, s.place)})
}

// editEvents returns the events of some edits.
func editEvents(edits []edit) (events []store.Event) {
	for len(edits) > 0 {
		first, count := edits[0], 1
		moves := []string{first.Text}
		for ; first.isOneMove() && count < len(edits) && edits[count].isOneMove() && edits[count].Here; count++ {
			moves = append(moves, edits[count].Text)
		}
		if count > 1 {
			first.Kind, first.Text = typedEvent, strings.Join(moves, " ")
		}
		events, edits = append(events, event(first.Kind, first)), edits[count:]
	}
	return events
}

func (e edit) isOneMove() bool { return e.Kind == moveEdit && !strings.Contains(e.Text, " ") }

// event returns an event that holds a value as JSON.
func event(kind store.Kind, value any) store.Event {
	data, _ := json.Marshal(value) // strings and numbers cannot fail
	return store.Event{Kind: kind, Value: string(data)}
}
