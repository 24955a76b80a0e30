package screens

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// editOptions changes settings, one at a time, here and in the file.
func (s *Session) editOptions() error {
	s.help = []text.Message{text.OptionsHelp}
	s.drawOptions()
	for {
		setting, err := s.chooseSetting()
		if err == nil {
			err = s.editSetting(setting)
		}
		if err != nil {
			return err
		}
	}
}

func (s *Session) drawOptions() {
	s.heading(text.OptionsEntry)
	for i, setting := range config.Table() {
		s.Console.Say(text.Literal(fmt.Sprintf("%2d. %s = %s", i+1, setting.Key, setting.Get(s.Config.Settings))))
	}
}

func (s *Session) chooseSetting() (chosen config.Setting, err error) {
	back := word{names: []string{"retour", "back"}, run: func(console.Line) error { return errMenu }}
	err = s.ask(question{
		prompt: text.OptionPrompt, example: text.Literal(1), digits: true, words: []word{back},
		read: func(line console.Line) error {
			if line == "" {
				return errMenu
			}
			if _, err := strconv.Atoi(line.Text()); err == nil {
				n, err := parseNumber(line, 1, len(config.Table()))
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

func (s *Session) editSetting(setting config.Setting) error {
	s.Console.Say(setting.Help, config.Accepted.With(setting.Accepts()))
	prompt := text.OptionValue.With(setting.Key, setting.Get(s.Config.Settings))
	example := text.Literal(cmp.Or(setting.Default, "Camille"))
	return s.ask(settingQuestion(setting, prompt, example, func(value string) error {
		if value == `""` {
			value = ""
		}
		if err := s.Config.Change(setting, value); err != nil {
			return err
		}
		s.saveSetting(setting)
		return nil
	}))
}

func (s *Session) saveSetting(setting config.Setting) {
	value := setting.Get(s.Config.Settings)
	s.Log.Info("setting changed", zap.String("key", string(setting.Key)), zap.String("value", value))
	s.Console.Language = s.Config.Language.Resolve(os.Getenv)
	if s.Console.Interactive() {
		s.drawOptions()
	}
	if err := s.Config.Save(setting, s.Console.Language); err != nil {
		s.Log.Error("setting not saved", zap.Error(err))
		s.Console.Warn(text.OptionUnsaved.With(err))
		return
	}
	s.Console.Say(text.OptionSaved.With(setting.Key, value, s.Config.Path))
}
