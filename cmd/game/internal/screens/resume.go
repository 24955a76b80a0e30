package screens

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// resume lists the unfinished games and carries on with one.
func (s *Session) resume() error {
	for {
		saves, err := s.Store.Saves()
		s.storeFailed(err)
		// Developer mode would show the secret of the daily challenge.
		saves = slices.DeleteFunc(saves, func(save store.Save) bool { return save.Mode == dailyCode && s.Config.Developer })
		if len(saves) == 0 {
			s.Console.Notify(text.NoSaves)
			return nil
		}
		t, err := s.chooseSave(saves)
		if err != nil {
			return err
		}
		if t == nil {
			continue // one was deleted
		}
		if again, err := t.play(); !again {
			return err
		}
		return s.playMode(t.entry)
	}
}

func (s *Session) chooseSave(saves []store.Save) (chosen *sitting, err error) {
	s.heading(text.ResumeEntry)
	for i, save := range saves {
		s.Console.Say(text.SaveLine.With(i+1, save.Mode, s.describe(save), save.Updated.Local().Format("2006-01-02 15:04")))
	}
	s.help = []text.Message{text.ResumeHelp, text.CommonWords}
	remove := word{names: []string{"supprimer", "delete"}, takesArgument: true, answers: true,
		run: func(argument console.Line) error {
			n, err := parseNumber(argument, 1, len(saves))
			if err == nil && !s.storeFailed(s.Store.Finish(saves[n-1], nil)) {
				s.Console.Notify(text.SaveDeleted.With(n))
			}
			return err
		}}
	err = s.ask(question{
		prompt: text.ResumePrompt, example: text.Literal(1), digits: true, words: []word{remove},
		read: func(line console.Line) error {
			if line == "" {
				line = "1"
			}
			n, err := parseNumber(line, 1, len(saves))
			if err != nil {
				return err
			}
			if chosen, err = s.restore(saves[n-1]); err != nil {
				chosen = nil
				return text.SaveBroken.With(text.Cause(err))
			}
			return nil
		},
	})
	return chosen, err
}

func (s *Session) describe(save store.Save) text.Message {
	t, err := s.restore(save)
	if err != nil {
		return text.SaveUnreadable
	}
	description := text.Join(" - ", t.entry.Title(), t.game.progress())
	if t.settings.Player != "" && t.entry.group != chessGroup { // chess names both players
		description = text.Join(" - ", description, text.Literal(t.settings.Player))
	}
	return description
}
