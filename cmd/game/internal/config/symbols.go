package config

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// The values of mastermind.symboles that are not a list of words.
const (
	ColorSymbols = "couleurs"
	DigitSymbols = "chiffres"
)

const minSymbols, defaultColors = 4, 6

// MastermindAlphabet returns the first mastermind.couleurs colours or digits, or
// all the words of the list.
func (s Settings) MastermindAlphabet() mastermind.Alphabet {
	alphabet, err := mastermind.ParseAlphabet(s.Mastermind.Symbols, s.Mastermind.Colors)
	if err != nil { // the zero Settings names no symbols
		return mastermind.Colors(s.Mastermind.Colors)
	}
	return alphabet
}

// MastermindRules returns the rules that the mastermind.* settings describe.
func (s Settings) MastermindRules() mastermind.Rules {
	return mastermind.Rules{Pegs: s.Mastermind.Pegs, Colors: s.MastermindAlphabet().Len(), NoRepeats: !s.Mastermind.Repeats}
}

// MastermindVariant is MastermindRules with the rule for guesses.
func (s Settings) MastermindVariant() mastermind.Variant {
	return mastermind.Variant{Rules: s.MastermindRules(), DistinctGuesses: s.Mastermind.DistinctGuesses}
}

type symbols struct{ place *string }

func (s symbols) parse(value string) bool {
	alphabet, err := mastermind.ParseAlphabet(text.Normalize(value), minSymbols)
	if err != nil || alphabet.Len() < minSymbols {
		return false
	}
	*s.place = alphabet.String()
	return true
}

func (s symbols) accepts() text.Message {
	return symbolsRange.With(minSymbols, mastermind.MaxSymbols, mastermind.MaxWordLength)
}

func (s symbols) String() string { return *s.place }

// repeats is a boolean with a third value, which bars repeats from guesses too.
type repeats struct{ inSecret, distinctGuesses *bool }

const never = "jamais"

func (r repeats) parse(value string) bool {
	distinct := matches(text.Fold(value), never, "never")
	if distinct {
		value = "false"
	}
	if !boolean(r.inSecret).parse(value) {
		return false
	}
	*r.distinctGuesses = distinct
	return true
}

func (r repeats) accepts() text.Message { return text.Alternatives([]string{"true", "false", never}) }

func (r repeats) String() string {
	if *r.distinctGuesses {
		return never
	}
	return boolean(r.inSecret).String()
}
