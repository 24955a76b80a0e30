package screens

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// setUpMatch is the start screen of Manches: six questions, then the secrets.
func setUpMatch(t *sitting) error {
	t.heading(text.MatchTitle)
	if err := t.askSetting(config.PlayerKey, text.NamePrompt.With(playerName(t.player())), playerName(t.player())); err != nil {
		return err
	}
	for _, q := range []struct {
		key    config.Key
		prompt text.Message
	}{
		{config.MatchRoundsKey, text.RoundsPrompt}, {config.MatchColorsKey, text.ColorsPrompt},
		{config.MatchPegsKey, text.PegsPrompt}, {config.MatchAttemptsKey, text.AttemptsPrompt},
	} {
		setting, _ := config.Find(q.key)
		low, high, _ := setting.Range()
		current := text.Literal(setting.Get(t.settings))
		if err := t.askSetting(q.key, q.prompt.With(low, high, current), current); err != nil {
			return err
		}
	}
	hints := map[mastermind.HintMode]text.Message{
		mastermind.EasyHints: text.EasyHints, mastermind.ClassicHints: text.ClassicHints, mastermind.NumericHints: text.NumericHints,
	}[t.settings.Match.Hints]
	if err := t.askSetting(config.MatchHintsKey, text.HintsPrompt.With(hints), hints); err != nil {
		return err
	}
	for range t.settings.Match.Rounds {
		t.save.Secrets = append(t.save.Secrets, matchPegs(t).Random(t.Random).String())
	}
	return nil
}

// askSetting asks for one of this game's settings; an empty line leaves it as it is.
func (t *sitting) askSetting(key config.Key, prompt, example text.Message) error {
	setting, _ := config.Find(key)
	return t.ask(settingQuestion(setting, prompt, example, func(value string) error {
		return setting.Set(&t.settings, value)
	}))
}

func settingQuestion(setting config.Setting, prompt, example text.Message, set func(value string) error) question {
	_, _, numeric := setting.Range()
	return question{
		prompt: prompt, example: example, digits: numeric, freeText: setting.Key == config.PlayerKey,
		read: func(line console.Line) error {
			if line == "" {
				return nil
			}
			return set(line.Raw())
		},
	}
}
