package mastermindui

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// setUpMatch is the start screen of Manches: six questions, then the secrets.
func setUpMatch(t *play.Sitting) error {
	t.Heading(matchTitle)
	if err := t.AskSetting(config.PlayerKey, namePrompt.With(play.PlayerName(t.Player())), play.PlayerName(t.Player())); err != nil {
		return err
	}
	for _, q := range []struct {
		key    config.Key
		prompt text.Message
	}{
		{config.MatchRoundsKey, roundsPrompt}, {config.MatchColorsKey, colorsPrompt},
		{config.MatchPegsKey, pegsPrompt}, {config.MatchAttemptsKey, attemptsPrompt},
	} {
		setting, _ := config.Find(q.key)
		low, high, _ := setting.Range()
		current := text.Literal(setting.Get(t.Settings))
		if err := t.AskSetting(q.key, q.prompt.With(low, high, current), current); err != nil {
			return err
		}
	}
	hints := map[mastermind.HintMode]text.Message{
		mastermind.EasyHints: easyHints, mastermind.ClassicHints: classicHints, mastermind.NumericHints: numericHints,
	}[t.Settings.Match.Hints]
	if err := t.AskSetting(config.MatchHintsKey, hintsPrompt.With(hints), hints); err != nil {
		return err
	}
	for range t.Settings.Match.Rounds {
		t.Save.Secrets = append(t.Save.Secrets, matchPegs(t).Random(t.Random).String())
	}
	return nil
}
