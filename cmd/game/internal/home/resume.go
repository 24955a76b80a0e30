package home

import (
	"slices"
	"time"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// resume lists the unfinished games and carries on with one.
func resume(s *play.Session) error {
	for {
		saves, err := s.Store.Saves()
		if unreadable(s, err) {
			return nil
		}
		saves = slices.DeleteFunc(saves, func(save store.Save) bool {
			entry, _ := s.Menu.Find(string(save.Mode))
			return s.Offers(entry) != nil
		})
		if len(saves) == 0 {
			s.Console.Notify(noSaves)
			return nil
		}
		active, err := chooseSave(s, saves)
		if err != nil {
			return err
		}
		if active == nil {
			continue // one was deleted
		}
		return active.Play()
	}
}

func chooseSave(s *play.Session, saves []store.Save) (chosen *play.ActiveGame, err error) {
	s.Heading(resumeEntry)
	s.Console.List(func(yield func(text.Message) bool) {
		for i, save := range saves {
			if !yield(saveLine.With(i+1, save.Mode, describe(s, save), when(save.Updated, s.Now()))) {
				return
			}
		}
	})
	s.Console.Say(s.Console.Paint(console.Faint, deleteTip))
	s.SetGameHelp(resumeHelp)
	remove := play.Command{Word: deleteWord, TakesArgument: true, Answers: true,
		Usage: deleteUsage, Help: deleteHelp, Example: deleteExample,
		Run: func(argument console.Line) error {
			n, err := play.ParseNumber(argument, 1, len(saves))
			if err == nil {
				err = s.Discard(saves[n-1])
			}
			if err != nil {
				return err
			}
			s.Console.Notify(saveDeleted.With(n))
			if saves[n-1].Day != "" {
				s.Console.Notify(saveResigned)
			}
			return nil
		}}
	err = s.Ask(play.Question{
		Prompt: resumePrompt, Example: text.Literal(1), Digits: true, Commands: []play.Command{remove},
		Read: func(line console.Line) error {
			if line == "" {
				line = "1"
			}
			n, err := play.ParseNumber(line, 1, len(saves))
			if err != nil {
				return err
			}
			if chosen, err = s.Restore(saves[n-1]); err != nil {
				chosen = nil
				return saveBroken.With(text.Cause(err))
			}
			return nil
		},
	})
	return chosen, err
}

func describe(s *play.Session, save store.Save) text.Message {
	active, err := s.Restore(save)
	if err != nil {
		return saveUnreadable
	}
	progress := active.Progress()
	if move := active.LastPlayed(); !move.IsZero() {
		progress = lastMove.With(progress, move)
	}
	description := text.Join(" - ", active.Entry.Title, progress)
	if active.Settings.Player != "" && !active.Entry.NamesPlayers {
		description = text.Join(" - ", description, text.Literal(active.Settings.Player))
	}
	return description
}

// when dates a save as briefly as is clear.
func when(saved, now time.Time) text.Message {
	saved = saved.In(now.Location())
	switch saved.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return today.With(saved.Format("15:04"))
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return yesterday.With(saved.Format("15:04"))
	}
	return text.Literal(saved.Format("2006-01-02 15:04"))
}
