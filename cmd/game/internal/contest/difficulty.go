package contest

import (
	"cmp"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func parseDifficulty(word console.Line) (guessing.Difficulty, error) {
	var settings config.Settings
	setting, _ := config.Find(config.DifficultyKey)
	if setting.Set(&settings, word.Raw()) != nil {
		return 0, text.NotExpected.With(text.Excerpt(word.Raw()), difficultyChoices)
	}
	return settings.Difficulty, nil
}

// difficultyWord returns the difficulty as the configuration file spells it.
func difficultyWord(settings config.Settings) string {
	setting, _ := config.Find(config.DifficultyKey)
	return setting.Get(settings)
}

// variantOf is empty for the player's own settings, as in the scores of every release.
func variantOf(settings config.Settings) store.Variant {
	if settings.Difficulty == guessing.CustomDifficulty {
		return ""
	}
	return store.Variant(difficultyWord(settings))
}

func variants() (list []play.Variant) {
	for d := guessing.EasyDifficulty; d <= guessing.HardDifficulty; d++ {
		list = append(list, play.Variant{Code: variantOf(config.Settings{Difficulty: d}), Name: difficultyNames[d]})
	}
	return list
}

// DifficultyCommands are "difficulte facile" and its last word alone. Before the
// first move they drop the game, and start one at that difficulty.
func DifficultyCommands(t *play.ActiveGame, begun bool) []play.Command {
	restart := func(word console.Line) error {
		if word == "" {
			return difficultyNeeded.With(difficultyChoices)
		}
		if _, err := parseDifficulty(word); err != nil {
			return err
		}
		if begun {
			return difficultyTooLate
		}
		if t.Save.ID != 0 {
			t.StoreFailed(t.Discard(t.Save))
		}
		return cmp.Or(t.Enter(play.Choice{Entry: t.Entry, Argument: word}), play.ErrMenu)
	}
	command := play.Command{Word: play.DifficultyWord, TakesArgument: true, Run: restart}
	if !begun {
		command.Example = difficultyExample
		command = command.Described(difficultyUsage, difficultyHelp.With(difficultyChoices))
	}
	commands := []play.Command{command}
	for _, name := range difficultyNames {
		commands = append(commands, play.Command{Word: play.Word{ID: play.DifficultyWord.ID, Spellings: []string{name.FR, name.EN}}, Run: func(console.Line) error {
			return restart(console.Line(name.FR))
		}})
	}
	return commands
}

// DifficultyLines states a game's difficulty. Under the player's own settings it
// only offers the others, and only on a terminal.
func DifficultyLines(t *play.ActiveGame, begun bool) []text.Message {
	switch d := t.Settings.Difficulty; {
	case d != guessing.CustomDifficulty:
		return []text.Message{difficultyLine.With(difficultyNames[d])}
	case !begun && Drawn(t.Console):
		return []text.Message{t.Console.Paint(console.Faint, difficultyTip)}
	}
	return nil
}
