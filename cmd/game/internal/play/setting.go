package play

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
)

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
