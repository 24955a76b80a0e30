// Package puzzles is Énigmes: the guesses and their answers are given, and the
// player deduces the secret. A puzzle may also be a lock of the escape game.
package puzzles

import (
	"encoding/json"
	"strings"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/puzzle"
)

const playerLevel store.Progress[puzzle.Progress] = "puzzles.level"

var digitsWord = play.Word{ID: "digits", Spellings: []string{"chiffres", "digits"}}

// Entry returns the entry of Énigmes.
func Entry() play.Entry {
	entry := play.Entry{
		Code: "EN", Names: []string{"enigmes", "enigme", "puzzles", "riddles"},
		Group: pegs.GameName, Label: label, Summary: summary,
		Arguments: []play.Argument{
			{Example: text.Literal(3), Help: levelHelp.With(puzzle.MinLevel, puzzle.MaxLevel)},
			{Example: easyArgument, Help: difficultyHelp},
			{Example: digitsArgument, Help: digitsHelp},
		},
		SetUp: setUp, Load: load,
		CheckArgument: func(_ *play.Session, argument console.Line) error {
			_, err := readArgument(argument, new(config.Settings))
			return err
		},
	}
	for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
		entry.Variants = append(entry.Variants, play.Variant{Code: store.Variant(level.String()), Name: levelName.With(level)})
	}
	return rules.Entry(entry)
}

// readArgument applies a difficulty and "chiffres" to the settings, and returns
// the level that is asked for, or 0. Of a level and a difficulty, the last wins.
func readArgument(argument console.Line, settings *config.Settings) (level puzzle.Level, _ error) {
	for word := range strings.FieldsSeq(argument.Text()) {
		line := console.Line(word)
		if difficulty, found := play.ParseDifficulty(line); found {
			settings.Difficulty, level = difficulty, 0
		} else if digitsWord.Matches(line.Folded()) {
			settings.Mastermind.Symbols, settings.Mastermind.Colors = config.DigitSymbols, mastermind.MaxSymbols
		} else if n, err := play.ParseNumber(line, int(puzzle.MinLevel), int(puzzle.MaxLevel)); err == nil {
			level = puzzle.Level(n)
		} else {
			return 0, text.NotExpected.With(text.Excerpt(word), argumentChoices.With(puzzle.MinLevel, puzzle.MaxLevel))
		}
	}
	return level, nil
}

func progressOf(active *play.ActiveGame) puzzle.Progress {
	progress, err := playerLevel.Get(active.Store, active.Player())
	active.StoreFailed(err)
	return progress
}

// setUp draws the puzzle, which the save holds in JSON as its secret.
func setUp(active *play.ActiveGame) error {
	level, err := readArgument(active.Argument, &active.Settings)
	if err != nil {
		return err
	}
	if level == 0 {
		level = progressOf(active).LevelAt(active.Settings.Difficulty)
	}
	var p puzzle.Puzzle
	if alphabet := active.Settings.MastermindAlphabet(); alphabet.Kind() == mastermind.ColorSymbols {
		p, err = puzzle.New(level, active.Random)
	} else {
		p, err = puzzle.NewWithColors(level, alphabet.Len(), active.Random)
	}
	if err != nil {
		return err
	}
	saved, err := json.Marshal(p)
	active.Save.Secrets = []string{string(saved)}
	return err
}
