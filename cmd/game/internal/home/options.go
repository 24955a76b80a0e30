package home

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// editOptions changes settings, one at a time, here and in the file.
func editOptions(s *play.Session) error {
	s.SetHelp(optionsHelp)
	drawOptions(s)
	for {
		setting, err := chooseSetting(s)
		if err == nil {
			err = editSetting(s, setting)
		}
		if err != nil {
			return err
		}
	}
}

func drawOptions(s *play.Session) {
	s.Heading(optionsEntry)
	for i, setting := range config.Table() {
		s.Console.Say(text.Literal(fmt.Sprintf("%2d. %s = %s", i+1, setting.Key, setting.Get(s.Config.Settings))))
	}
}

func chooseSetting(s *play.Session) (chosen config.Setting, err error) {
	back := play.Command{Names: []string{"retour", "back"}, Run: func(console.Line) error { return play.ErrMenu }}
	err = s.Ask(play.Question{
		Prompt: optionPrompt, Example: text.Literal(1), Digits: true, Commands: []play.Command{back},
		Read: func(line console.Line) error {
			if line == "" {
				return play.ErrMenu
			}
			if _, err := strconv.Atoi(line.Text()); err == nil {
				n, err := play.ParseNumber(line, 1, len(config.Table()))
				if err == nil {
					chosen = config.Table()[n-1]
				}
				return err
			}
			var found bool
			if chosen, found = config.Find(config.Key(line.Raw())); !found {
				return config.Unknown(line.Raw())
			}
			return nil
		},
	})
	return chosen, err
}

func editSetting(s *play.Session, setting config.Setting) error {
	s.Console.Say(setting.Help, config.Accepted.With(setting.Accepts()))
	prompt := optionValue.With(setting.Key, setting.Get(s.Config.Settings))
	example := text.Literal(cmp.Or(setting.Default, "Camille"))
	return s.Ask(play.SettingQuestion(setting, prompt, example, func(value string) error {
		if value == `""` {
			value = ""
		}
		if err := s.Config.Change(setting, value); err != nil {
			return err
		}
		saveSetting(s, setting)
		return nil
	}))
}

func saveSetting(s *play.Session, setting config.Setting) {
	value := setting.Get(s.Config.Settings)
	s.Log.Info("setting changed", zap.String("key", string(setting.Key)), zap.String("value", value))
	s.Console.Language = s.Config.Language.Resolve(os.Getenv)
	if s.Console.Interactive() {
		drawOptions(s)
	}
	if err := s.Config.Save(setting, s.Console.Language); err != nil {
		s.Log.Error("setting not saved", zap.Error(err))
		s.Console.Warn(optionUnsaved.With(err))
		return
	}
	s.Console.Say(optionSaved.With(setting.Key, value, s.Config.Path))
}

// What the player reads.
var (
	optionPrompt  = text.Message{FR: "Réglage à modifier [retour] : ", EN: "Setting to change [back]: "}
	optionValue   = text.Message{FR: "{0} [{1}] : ", EN: "{0} [{1}]: "}
	optionSaved   = text.Message{FR: "{0} = {1} : enregistré dans {2}.", EN: "{0} = {1}: saved in {2}."}
	optionUnsaved = text.Message{
		FR: "{0} Le réglage vaut jusqu'à la fermeture du jeu.",
		EN: "{0} The setting holds until the game is closed.",
	}
	optionsHelp = text.Message{
		FR: "Tapez le numéro ou la clé d'un réglage, puis sa valeur. Entrée seule ne change rien ; \"\" efface le nom.",
		EN: "Type a setting's number or key, then its value. Enter alone changes nothing; \"\" clears the name.",
	}
)
