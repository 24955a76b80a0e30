package contest

import (
	"cmp"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// ParseDifficulty reads the name of a difficulty, or refuses with their list.
func ParseDifficulty(word console.Line) (guessing.Difficulty, error) {
	difficulty, found := play.ParseDifficulty(word)
	if !found {
		return 0, text.NotExpected.With(text.Excerpt(word.Raw()), difficultyChoices)
	}
	return difficulty, nil
}

// VariantOf names a difficulty in the scores. The player's own settings have no name.
func VariantOf(difficulty guessing.Difficulty) store.Variant {
	if difficulty == guessing.CustomDifficulty {
		return ""
	}
	return store.Variant(difficultyNames[difficulty].FR)
}

// Variants returns those of an entry that has difficulties.
func Variants() (list []play.Variant) {
	for d := guessing.EasyDifficulty; d <= guessing.HardDifficulty; d++ {
		list = append(list, play.Variant{Code: VariantOf(d), Name: difficultyNames[d]})
	}
	return list
}

// DifficultyArguments returns the help on a difficulty after an entry's code.
func DifficultyArguments() []play.Argument {
	return []play.Argument{{Example: difficultyNames[guessing.EasyDifficulty], Help: difficultyArgumentHelp}}
}

// DifficultyCommands choose a difficulty, by its name alone or after "difficulte".
// Before the first move they drop the game, and start one at that difficulty.
func DifficultyCommands(active *play.ActiveGame, begun bool) []play.Command {
	if IsChallenge(active) {
		return FixedDifficultyCommands(challengeFixesRules)
	}
	commands := difficultyCommands(func(word console.Line) error {
		if word == "" {
			return difficultyNeeded.With(difficultyChoices)
		}
		if _, err := ParseDifficulty(word); err != nil {
			return err
		}
		if begun {
			return difficultyTooLate
		}
		// The game's options stay, and the last difficulty wins.
		choice := play.Choice{Entry: active.Entry, Argument: active.Argument + " " + word}
		if err := active.Check(choice); err != nil {
			return err
		}
		active.DeleteSave()
		return cmp.Or(active.Enter(choice), play.ErrMenu)
	})
	if !begun {
		commands[0].Example = difficultyExample
		commands[0] = commands[0].Described(difficultyUsage, difficultyHelp.With(difficultyChoices))
	}
	return commands
}

// FixedDifficultyCommands refuse a difficulty, for a reason.
func FixedDifficultyCommands(reason text.Message) []play.Command {
	return difficultyCommands(func(console.Line) error { return reason })
}

func difficultyCommands(choose func(word console.Line) error) []play.Command {
	commands := []play.Command{{Word: play.DifficultyWord, TakesArgument: true, Run: choose}}
	for _, name := range difficultyNames {
		word := play.Word{ID: play.DifficultyWord.ID, Spellings: []string{name.FR, name.EN}}
		commands = append(commands, play.Command{Word: word, Run: func(console.Line) error { return choose(console.Line(name.FR)) }})
	}
	return commands
}

// DifficultyLines states a game's difficulty. Under the player's own settings it
// only offers the others, and only on a terminal.
func DifficultyLines(active *play.ActiveGame, begun bool) []text.Message {
	switch d := active.Settings.Difficulty; {
	case IsChallenge(active):
		return []text.Message{challengeLine}
	case d != guessing.CustomDifficulty:
		return []text.Message{difficultyLine.With(difficultyNames[d])}
	case !begun && active.Console.Redraws() && Allowed(active.Session, play.DifficultyWord):
		return []text.Message{active.Console.Paint(console.Faint, difficultyTip)}
	}
	return nil
}
