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
	s.Console.Say(optionRows(s)...)
}

// optionRows returns the settings by section, in two columns where the screen allows.
func optionRows(s *play.Session) []text.Message {
	const gap = 3
	c := s.Console
	var columns [2][]text.Message
	for _, section := range optionSections(s) {
		shorter := 0
		if console.Pick(c, c.Width() >= play.WideScreen, false, false) && len(columns[1]) < len(columns[0]) {
			shorter = 1
		}
		columns[shorter] = append(columns[shorter], section...)
	}
	if len(columns[1]) == 0 {
		return columns[0]
	}
	return c.Beside(columns[0], columns[1], gap)
}

// optionSections returns the rows of each section, under its title.
func optionSections(s *play.Session) (sections [][]text.Message) {
	const valueWidth = 12
	c, labelWidth, places := s.Console, 0, map[string]int{}
	for _, setting := range config.Table() {
		labelWidth = max(labelWidth, c.Columns(setting.Label()))
	}
	for i, setting := range config.Numbered() {
		title, value := setting.Section(), setting.InWords(s.Config.Settings)
		if _, started := places[title.EN]; !started {
			places[title.EN] = len(sections)
			sections = append(sections, []text.Message{c.Paint(console.Bold, title)})
		}
		if c.Columns(value) == 0 {
			value = noValue
		}
		row := text.Labelled.With(setting.Label(), value).Between(strconv.Itoa(i+1)+". ", "")
		if !c.Plain {
			number := c.Paint(console.Accent, text.Literal(fmt.Sprintf("%2d.", i+1)))
			row = text.Join(" ", number, c.Pad(setting.Label(), labelWidth), console.Pick(c, c.Cut(value, valueWidth), value, value))
		}
		sections[places[title.EN]] = append(sections[places[title.EN]], row)
	}
	return sections
}

func chooseSetting(s *play.Session) (chosen config.Setting, err error) {
	back := play.Command{Word: play.BackWord, Run: func(console.Line) error { return play.ErrMenu }}
	err = s.Ask(play.Question{
		Prompt: optionPrompt, Example: text.Literal(1), Digits: true, Commands: []play.Command{back},
		Read: func(line console.Line) error {
			if line == "" {
				return play.ErrMenu
			}
			if _, err := strconv.Atoi(line.Text()); err == nil {
				n, err := play.ParseNumber(line, 1, len(config.Table()))
				if err == nil {
					chosen = config.Numbered()[n-1]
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
		if err := change(s, setting, value); err != nil {
			return err
		}
		if len(optionRows(s)) < s.Console.Height() { // or each change would be paged through
			s.Console.Refresh(func() { drawOptions(s) })
		}
		if keep(s, setting) {
			s.Console.Say(optionSaved.With(setting.Key, setting.Get(s.Config.Settings), s.Config.Path))
		}
		return nil
	}))
}

// change sets a typed value for this run.
func change(s *play.Session, setting config.Setting, value string) error {
	if value == `""` {
		value = ""
	}
	if err := s.Config.Change(setting, value); err != nil {
		return err
	}
	s.Log.Info("setting changed", zap.String("key", string(setting.Key)), zap.String("value", setting.Get(s.Config.Settings)))
	s.Console.Language = s.Config.Language.Resolve(os.Getenv)
	return nil
}

// keep writes a setting to the file, or warns and returns false.
func keep(s *play.Session, setting config.Setting) bool {
	err := s.Config.Save(setting, s.Console.Language)
	if err != nil {
		s.Log.Error("setting not saved", zap.Error(err))
		s.Console.Warn(optionUnsaved.With(err))
	}
	return err == nil
}
