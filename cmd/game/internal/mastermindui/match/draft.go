package match

import (
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/round"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// draftEvent holds the whole draft, a guess that is typed a few pegs at a time.
const draftEvent store.Kind = "draft"

var (
	confirmWord = play.Word{ID: "confirm", Spellings: []string{"valider", "confirm", "validate", "submit"}}
	clearWord   = play.Word{ID: "clear", Spellings: []string{"effacer", "clear", "erase"}}
)

func (m *match) setDraft(screen *round.Screen, saved string) (err error) {
	var draft mastermind.Code
	if saved != "" {
		if draft, err = screen.ExtendDraft(draft, saved); err != nil {
			return err
		}
	}
	m.draft = draft
	return nil
}

func (m *match) draftLines(screen *round.Screen) []text.Message {
	pegs := screen.ShowCode(m.draft)
	switch missing := screen.Pegs - m.draft.Len(); {
	case missing == screen.Pegs:
		return nil
	case missing == 0:
		return []text.Message{draftLine.With(pegs), draftReady}
	case !m.Console.Plain:
		pegs = pegs.Between("", strings.Repeat("-", missing))
	}
	return []text.Message{draftLine.With(pegs)}
}

// readPegs plays a full row, and adds a shorter one to the draft.
func (m *match) readPegs(screen *round.Screen, line console.Line) error {
	if colors, err := screen.ReadColors(line.Text()); err != nil || len(colors) == 0 || len(colors) >= screen.Pegs {
		guess, err := screen.ReadCode(line.Text())
		if err != nil {
			return err
		}
		return screen.Guesser.Play(guess, "")
	}
	draft, err := screen.ExtendDraft(m.draft, line.Text())
	if err != nil {
		return draftFull.With(screen.Pegs)
	}
	return m.Record(store.Event{Kind: draftEvent, Value: draft.String()})
}

func (m *match) draftCommands(screen *round.Screen) []play.Command {
	return []play.Command{
		{Word: confirmWord, Usage: confirmUsage, Help: confirmHelp, Answers: true, Run: func(console.Line) error {
			if m.draft.Len() < screen.Pegs {
				return draftShort.With(m.draft.Len(), screen.Pegs)
			}
			return screen.Guesser.Play(m.draft, "")
		}},
		{Word: clearWord, Usage: clearUsage, Help: clearHelp, Answers: true, Run: func(console.Line) error {
			err := m.Record(store.Event{Kind: draftEvent})
			if err == nil {
				m.Console.Say(draftCleared)
			}
			return err
		}},
	}
}
