// Package config reads, checks and edits config.properties. One table of
// settings drives all of it.
package config

import (
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// Settings is the value of every setting.
type Settings struct {
	Developer bool
	Language  LanguageChoice
	Player    string
	// Difficulty, unless it is custom, replaces the settings of both code games.
	Difficulty guessing.Difficulty
	PlusMinus  struct {
		Digits, Attempts int
		ComputerAttempts int // 0 for as many as the player
		Level            guessing.Level
	}
	Mastermind struct {
		Board
		Symbols          string // ColorSymbols, DigitSymbols or words
		Level            guessing.Level
		Repeats          bool
		DistinctGuesses  bool // no repeat in a guess either
		Devil            bool
		Strict           bool
		ComputerAttempts int // 0 for as many as the player
	}
	Match struct {
		Board
		Rounds int
	}
	Chess struct {
		Level    int
		Notation text.Language // whose letters name the pieces
	}
}

// Board is the size of a Mastermind game and the way it shows hints.
type Board struct {
	Pegs, Colors, Attempts int
	Hints                  mastermind.HintMode
}

// check returns the error of settings that are each valid but do not go together.
func (s Settings) check() error {
	rules, sizeKey := s.MastermindVariant(), colorsKey
	if rules.Validate() == nil {
		return nil
	}
	if s.MastermindAlphabet().Kind() == mastermind.WordSymbols {
		sizeKey = SymbolsKey
	}
	repeats, _ := Find(repeatsKey)
	return tooFewColors.With(rules.Pegs, sizeKey, rules.Colors, repeats.Get(s))
}

// LanguageChoice is the value of the setting langue.
type LanguageChoice string

// Resolve returns the language chosen, following the locale for "auto".
func (l LanguageChoice) Resolve(getenv func(string) string) text.Language {
	name := string(l)
	if name == "auto" {
		name = locale(getenv)
	}
	if name == "" || strings.HasPrefix(strings.ToLower(name), "fr") {
		return text.French
	}
	return text.English
}

// locale returns the name of the user's locale, or "" if it names no language.
func locale(getenv func(string) string) string {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		switch name, _, _ := strings.Cut(getenv(variable), "."); name {
		case "":
		case "C", "POSIX":
			return ""
		default:
			return name
		}
	}
	return systemLocale()
}

// Defaults returns the built-in settings.
func Defaults() Settings {
	var s Settings
	for _, setting := range Table() {
		setting.field(&s).parse(setting.Default)
	}
	return s
}

// Values returns the settings by key, as a file would hold them.
func (s Settings) Values() map[string]string {
	values := map[string]string{}
	for _, setting := range Table() {
		values[string(setting.Key)] = setting.Get(s)
	}
	return values
}

// FromValues undoes [Settings.Values]. A missing key takes its default.
func FromValues(values map[string]string) (Settings, error) {
	s := Defaults()
	for _, setting := range Table() {
		if value, found := values[string(setting.Key)]; found {
			if err := setting.Set(&s, value); err != nil {
				return s, err
			}
		}
	}
	return s, s.check()
}
