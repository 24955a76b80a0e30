package mastermindui

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// pastAnswer is an answer of the start screen, with what the setting was then.
type pastAnswer struct {
	Setting string `json:"setting"`
	Answer  string `json:"answer"`
}

const lastAnswers store.Progress[map[config.Key]pastAnswer] = "manches.reponses"

// matchQuestions are those of the start screen, in order.
var matchQuestions = []config.Key{
	config.PlayerKey, config.MatchRoundsKey, config.MatchColorsKey, config.MatchPegsKey, config.MatchAttemptsKey, config.MatchHintsKey,
}

// setUpMatch is the start screen of Manches: six questions, then the secrets. It
// offers the last answers, but for a setting that the player has changed since.
func setUpMatch(t *play.ActiveGame) error {
	t.Settings.Difficulty = guessing.CustomDifficulty
	past, err := lastAnswers.Get(t.Store, t.Session.Player())
	t.StoreFailed(err)
	t.Heading(matchTitle)
	answers := map[config.Key]pastAnswer{}
	for _, key := range matchQuestions {
		setting, _ := config.Find(key)
		configured := setting.Get(t.Settings)
		if last, found := past[key]; found && last.Setting == configured {
			_ = setting.Set(&t.Settings, last.Answer) // a refused one leaves the setting's value
		}
		prompt, offered := matchQuestion(t, setting)
		q := play.SettingQuestion(setting, prompt, offered, func(value string) error { return setting.Set(&t.Settings, value) })
		q.Commands = append(q.Commands, matchRules(t))
		if err := t.Ask(q); err != nil {
			return err
		}
		answers[key] = pastAnswer{configured, setting.Get(t.Settings)}
	}
	t.StoreFailed(lastAnswers.Set(t.Store, t.Session.Player(), answers))
	for range t.Settings.Match.Rounds {
		t.Save.Secrets = append(t.Save.Secrets, matchPegs(t).Random(t.Random).String())
	}
	return nil
}

// matchQuestion returns the prompt of a setting, and the value that Enter takes.
func matchQuestion(t *play.ActiveGame, setting config.Setting) (prompt, offered text.Message) {
	switch setting.Key {
	case config.PlayerKey:
		offered = play.PlayerName(t.Player())
		return namePrompt.With(offered), offered
	case config.MatchHintsKey:
		offered = map[mastermind.HintMode]text.Message{
			mastermind.EasyHints: easyHints, mastermind.ClassicHints: classicHints, mastermind.NumericHints: numericHints,
		}[t.Settings.Match.Hints]
		return hintsPrompt.With(offered), offered
	}
	prompt = map[config.Key]text.Message{
		config.MatchRoundsKey: roundsPrompt, config.MatchColorsKey: colorsPrompt,
		config.MatchPegsKey: pegsPrompt, config.MatchAttemptsKey: attemptsPrompt,
	}[setting.Key]
	low, high, _ := setting.Range()
	offered = text.Literal(setting.Get(t.Settings))
	return prompt.With(low, high, offered), offered
}
