package config

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// field is a place in a Settings, with the values that it takes.
type field interface {
	// parse stores a value and returns true, or changes nothing.
	parse(value string) bool
	accepts() text.Message
	String() string
}

type number struct {
	place     *int
	low, high int
}

func pegs(b *Board) field     { return number{&b.Pegs, mastermind.MinPegs, mastermind.MaxPegs} }
func attempts(b *Board) field { return number{&b.Attempts, 2, 12} }

func (n number) parse(value string) bool {
	parsed, err := strconv.Atoi(text.Normalize(value))
	if err != nil || parsed < n.low || parsed > n.high {
		return false
	}
	*n.place = parsed
	return true
}

func (n number) accepts() text.Message { return text.NumberRange.With(n.low, n.high) }
func (n number) String() string        { return strconv.Itoa(*n.place) }

const maxNameLength = 40

type name struct{ place *string }

func (n name) parse(value string) bool {
	value = strings.TrimSpace(text.Printable(value))
	if utf8.RuneCountInString(value) > maxNameLength {
		return false
	}
	*n.place = value
	return true
}

func (n name) accepts() text.Message { return nameRange.With(maxNameLength) }
func (n name) String() string        { return *n.place }

// choice is a field with a few values. The first spelling of each is the one shown.
type choice[T comparable] struct {
	place     *T
	values    []T
	spellings [][]string
}

func boolean(place *bool) field {
	return choice[bool]{place, []bool{true, false}, [][]string{
		{"true", "oui", "vrai", "on", "1", "yes"}, {"false", "non", "faux", "off", "0", "no"}}}
}

var languageSpellings = [][]string{{"fr", "francais", "french"}, {"en", "anglais", "english"}}

func languageChoice(place *LanguageChoice) field {
	return choice[LanguageChoice]{place, []LanguageChoice{"fr", "en", "auto"}, append(languageSpellings, []string{"auto"})}
}

func notation(place *text.Language) field {
	return choice[text.Language]{place, []text.Language{text.French, text.English}, languageSpellings}
}

func level(place *guessing.Level) field {
	return choice[guessing.Level]{place, []guessing.Level{guessing.Easy, guessing.Medium, guessing.Expert},
		[][]string{{"facile", "easy"}, {"moyen", "medium"}, {"expert"}}}
}

func difficulty(place *guessing.Difficulty) field {
	return choice[guessing.Difficulty]{place,
		[]guessing.Difficulty{guessing.EasyDifficulty, guessing.NormalDifficulty, guessing.HardDifficulty, guessing.CustomDifficulty},
		[][]string{{"facile", "easy"}, {"normal", "normale", "moyen", "medium"}, {"difficile", "hard"}, {"perso", "custom"}}}
}

func hints(b *Board) field {
	return choice[mastermind.HintMode]{&b.Hints,
		[]mastermind.HintMode{mastermind.EasyHints, mastermind.ClassicHints, mastermind.NumericHints},
		[][]string{{"facile", "easy"}, {"classique", "classic"}, {"numerique", "numeric"}}}
}

func codemaker(devil *bool) field {
	return choice[bool]{devil, []bool{false, true}, [][]string{{"honnete", "honest"}, {"diable", "devil"}}}
}

func (c choice[T]) parse(value string) bool {
	folded := text.Fold(value)
	for i, spellings := range c.spellings {
		if matches(folded, spellings...) {
			*c.place = c.values[i]
			return true
		}
	}
	return false
}

func (c choice[T]) accepts() text.Message {
	var shown []string
	for _, spellings := range c.spellings {
		shown = append(shown, spellings[0])
	}
	return text.Alternatives(shown)
}

func (c choice[T]) String() string { return c.spellings[slices.Index(c.values, *c.place)][0] }

func matches(folded string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, folded) })
}
