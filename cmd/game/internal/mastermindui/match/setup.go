package match

import (
	"strings"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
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

// questions are those of the start screen, in order.
var questions = []config.Key{
	config.PlayerKey, config.MatchRoundsKey, config.MatchColorsKey, config.MatchPegsKey, config.MatchAttemptsKey, config.MatchHintsKey,
}

// parseDifficulty returns the last difficulty of an argument.
func parseDifficulty(argument console.Line) (difficulty guessing.Difficulty, found bool, err error) {
	for word := range strings.FieldsSeq(argument.Text()) {
		if difficulty, err = contest.ParseDifficulty(console.Line(word)); err != nil {
			return 0, false, err
		}
		found = true
	}
	return difficulty, found, nil
}

// setUp draws the secrets. A difficulty after the code answers the start screen's
// questions; the player's own difficulty only gives the answers that it offers.
func setUp(active *play.ActiveGame) error {
	difficulty, typed, err := parseDifficulty(active.Argument)
	if err != nil {
		return err
	}
	if !typed {
		difficulty, _ = active.OwnDifficulty(active.Session.Player())
	}
	settings := &active.Settings
	setup, fixed := mastermind.Preset(difficulty, guessing.ChallengerMode)
	preset := config.Board{Pegs: setup.Rules.Pegs, Colors: setup.Rules.Colors, Attempts: setup.Terms.Attempts, Hints: setup.Hints}
	if fixed {
		settings.Match.Board = preset
	}
	if !typed || !fixed {
		if err := askQuestions(active); err != nil {
			return err
		}
	}
	if settings.Difficulty = difficulty; settings.Match.Board != preset {
		settings.Difficulty = guessing.CustomDifficulty
	}
	for range settings.Match.Rounds {
		active.Save.Secrets = append(active.Save.Secrets, gameOf(active).Random(active.Random).String())
	}
	return nil
}

// askQuestions offers the last answers, except for a setting that the player has changed since.
func askQuestions(active *play.ActiveGame) error {
	past, err := lastAnswers.Get(active.Store, active.Session.Player())
	active.StoreFailed(err)
	active.Heading(title)
	answers := map[config.Key]pastAnswer{}
	for _, key := range questions {
		setting, _ := config.Find(key)
		configured := setting.Get(active.Settings)
		if last, found := past[key]; found && last.Setting == configured {
			_ = setting.Set(&active.Settings, last.Answer) // a refused one leaves the setting's value
		}
		prompt, offered := question(active, setting)
		q := play.SettingQuestion(setting, prompt, offered, func(value string) error { return setting.Set(&active.Settings, value) })
		q.Commands = append(q.Commands, rulesCommand(active))
		if err := active.Ask(q); err != nil {
			return err
		}
		answers[key] = pastAnswer{configured, setting.Get(active.Settings)}
	}
	active.StoreFailed(lastAnswers.Set(active.Store, active.Session.Player(), answers))
	return nil
}

// question returns the prompt of a setting, and the value that Enter takes.
func question(active *play.ActiveGame, setting config.Setting) (prompt, offered text.Message) {
	switch setting.Key {
	case config.PlayerKey:
		offered = play.PlayerName(active.Player())
		return namePrompt.With(offered), offered
	case config.MatchHintsKey:
		offered = hintNames[active.Settings.Match.Hints]
		return hintsPrompt.With(offered), offered
	}
	prompt = map[config.Key]text.Message{
		config.MatchRoundsKey: roundsPrompt, config.MatchColorsKey: colorsPrompt,
		config.MatchPegsKey: pegsPrompt, config.MatchAttemptsKey: attemptsPrompt,
	}[setting.Key]
	low, high, _ := setting.Range()
	offered = text.Literal(setting.Get(active.Settings))
	return prompt.With(low, high, offered), offered
}
