package play

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

// AskSetting asks for one of this game's settings; an empty line leaves it as it is.
func (a *ActiveGame) AskSetting(key config.Key, prompt, example text.Message) error {
	setting, _ := config.Find(key)
	return a.Ask(SettingQuestion(setting, prompt, example, func(value string) error {
		return setting.Set(&a.Settings, value)
	}))
}

// SettingQuestion asks for the value of a setting; an empty line does not call set.
func SettingQuestion(setting config.Setting, prompt, example text.Message, set func(value string) error) Question {
	_, _, numeric := setting.Range()
	return Question{
		Prompt: prompt, Example: example, Digits: numeric, FreeText: setting.Key == config.PlayerKey,
		Read: func(line console.Line) error {
			if line == "" {
				return nil
			}
			return set(line.Raw())
		},
	}
}
