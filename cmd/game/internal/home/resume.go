package home

import (
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// resume lists the unfinished games and carries on with one.
func resume(s *play.Session) error {
	for {
		saves, err := s.Store.Saves()
		s.StoreFailed(err)
		saves = slices.DeleteFunc(saves, func(save store.Save) bool {
			entry, _ := s.Menu.Find(string(save.Mode))
			return s.Offers(entry) != nil
		})
		if len(saves) == 0 {
			s.Console.Notify(noSaves)
			return nil
		}
		t, err := chooseSave(s, saves)
		if err != nil {
			return err
		}
		if t == nil {
			continue // one was deleted
		}
		return t.Play()
	}
}

func chooseSave(s *play.Session, saves []store.Save) (chosen *play.Sitting, err error) {
	s.Heading(resumeEntry)
	for i, save := range saves {
		s.Console.Say(saveLine.With(i+1, save.Mode, describe(s, save), save.Updated.Local().Format("2006-01-02 15:04")))
	}
	s.SetGameHelp(resumeHelp)
	remove := play.Command{Names: []string{"supprimer", "delete"}, TakesArgument: true, Answers: true,
		Run: func(argument console.Line) error {
			n, err := play.ParseNumber(argument, 1, len(saves))
			if err == nil && !s.StoreFailed(s.Discard(saves[n-1])) {
				s.Console.Notify(saveDeleted.With(n))
			}
			return err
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
	t, err := s.Restore(save)
	if err != nil {
		return saveUnreadable
	}
	description := text.Join(" - ", t.Entry.Title, t.Progress())
	if t.Settings.Player != "" && !t.Entry.NamesPlayers {
		description = text.Join(" - ", description, text.Literal(t.Settings.Player))
	}
	return description
}

// What the player reads.
var (
	noSaves        = text.Message{FR: "Aucune partie à reprendre.", EN: "There is no game to resume."}
	saveLine       = text.Message{FR: "{0}. {1} {2} ({3})", EN: "{0}. {1} {2} ({3})"}
	saveUnreadable = text.Message{FR: "illisible", EN: "unreadable"}
	resumePrompt   = text.Message{FR: "Partie à reprendre [1] : ", EN: "Game to resume [1]: "}
	resumeHelp     = text.Message{
		FR: "Tapez le numéro d'une partie ; Entrée seule reprend la plus récente.\n  supprimer N  effacer la partie N",
		EN: "Type the number of a game; Enter alone resumes the latest.\n  delete N  remove game N",
	}
	saveDeleted = text.Message{FR: "Partie {0} supprimée.", EN: "Game {0} deleted."}
	saveBroken  = text.Message{
		FR: "cette partie ne peut pas être rejouée ({0}) ; elle reste enregistrée.",
		EN: "this game cannot be replayed ({0}); it stays saved.",
	}
)
