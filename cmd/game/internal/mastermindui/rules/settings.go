package rules

import (
	"cmp"
	"strings"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// Preset overwrites the settings that their difficulty fixes in a mode.
func Preset(settings *config.Settings, mode guessing.Mode) {
	if setup, fixed := mastermind.Preset(settings.Difficulty, mode); fixed {
		ApplySetup(settings, setup)
	}
}

// ApplySetup overwrites the size, the hints and the terms. The player's symbols
// stay, but a list of words is cut to the size.
func ApplySetup(settings *config.Settings, setup mastermind.Setup) {
	own := &settings.Mastermind
	if settings.MastermindAlphabet().Kind() == mastermind.WordSymbols {
		words := strings.Fields(own.Symbols)
		own.Symbols = strings.Join(words[:min(len(words), setup.Rules.Colors)], " ")
	}
	setVariant(settings, mastermind.Variant{Rules: setup.Rules})
	own.Hints, own.Level = setup.Hints, setup.Terms.Level
	own.Attempts, own.ComputerAttempts = cmp.Or(setup.Terms.Attempts, own.Attempts), setup.Terms.ComputerAttempts
}

func setVariant(settings *config.Settings, variant mastermind.Variant) {
	own := &settings.Mastermind
	own.Pegs, own.Colors, own.Repeats, own.DistinctGuesses = variant.Pegs, variant.Colors, !variant.NoRepeats, variant.DistinctGuesses
}

// SecretOptions are the words that change what a secret is made of.
func SecretOptions() contest.Options {
	return contest.Options{
		{
			Spellings: []string{"chiffres", "digits"}, Argument: play.Argument{Example: digitsOption, Help: digitsHelp},
			Apply: func(s *config.Settings) {
				s.Mastermind.Symbols, s.Mastermind.Colors = config.DigitSymbols, mastermind.MaxSymbols
			},
		},
		{
			Spellings: []string{"taureaux", "bulls and cows", "bulls"}, Argument: play.Argument{Example: bullsOption, Help: bullsHelp},
			Apply: func(s *config.Settings) {
				s.Mastermind.Symbols = config.DigitSymbols
				setVariant(s, mastermind.BullsAndCows())
			},
		},
		{
			Spellings: []string{"sans doublons", "sans doublon", "sans-doublons", "no repeats", "no-repeats"},
			Argument:  play.Argument{Example: noRepeatsOption, Help: noRepeatsHelp},
			Apply:     func(s *config.Settings) { s.Mastermind.Repeats = false },
		},
	}
}

// GuesserOptions are [SecretOptions] and strict play, for a mode in which a player guesses.
func GuesserOptions() contest.Options {
	return append(SecretOptions(), contest.Option{
		Spellings: []string{"strict"}, Argument: play.Argument{Example: strictOption, Help: strictHelp},
		Apply: func(s *config.Settings) { s.Mastermind.Strict = true },
	})
}
