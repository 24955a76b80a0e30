package config

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/plusminus"
)

// Key is the name of a setting.
type Key string

// The keys that other packages name.
const (
	DeveloperKey          Key = "modeDeveloppeur"
	LanguageKey           Key = "langue"
	PlayerKey             Key = "joueur"
	DifficultyKey         Key = "difficulte"
	PlusMinusAttemptsKey  Key = "plusmoins.essais"
	MastermindAttemptsKey Key = "mastermind.tentatives"
	MatchRoundsKey        Key = "manches.nombre"
	MatchPegsKey          Key = "manches.pions"
	MatchColorsKey        Key = "manches.couleurs"
	MatchAttemptsKey      Key = "manches.tentatives"
	MatchHintsKey         Key = "manches.indices"
	ChessLevelKey         Key = "echecs.niveau"
	SymbolsKey            Key = "mastermind.symboles"
	NotationKey           Key = "echecs.notation"

	colorsKey  Key = "mastermind.couleurs"
	repeatsKey Key = "mastermind.doublons"
)

// Setting is one row of the table.
type Setting struct {
	Key     Key
	Default string
	Help    text.Message
	aliases []string
	field   func(*Settings) field
}

// Table returns every setting, in the order in which they are shown.
func Table() []Setting { return table }

var table = []Setting{
	{DeveloperKey, "false", helpDeveloper, []string{"modeDeveloppeut", "modeDev", "devMode"},
		func(s *Settings) field { return boolean(&s.Developer) }},
	{LanguageKey, "fr", helpLanguage, nil,
		func(s *Settings) field { return languageChoice(&s.Language) }},
	{PlayerKey, "", helpPlayer, nil,
		func(s *Settings) field { return name{&s.Player} }},
	{DifficultyKey, "perso", helpDifficulty, nil,
		func(s *Settings) field { return difficulty(&s.Difficulty) }},

	{"plusmoins.chiffres", "4", helpDigits, []string{"nbCombinaison", "nbChiffres"},
		func(s *Settings) field { return number{&s.PlusMinus.Digits, 1, plusminus.MaxDigits} }},
	{PlusMinusAttemptsKey, "10", helpAttempts, []string{"nbEssai", "nbEssais"},
		func(s *Settings) field { return number{&s.PlusMinus.Attempts, 1, 99} }},
	{"plusmoins.essaisOrdinateur", "0", helpComputerAttempts, nil,
		func(s *Settings) field { return number{&s.PlusMinus.ComputerAttempts, 0, 99} }},
	{"plusmoins.niveau", "expert", helpLevel, nil,
		func(s *Settings) field { return level(&s.PlusMinus.Level) }},

	{"mastermind.niveau", "expert", helpLevel, nil,
		func(s *Settings) field { return level(&s.Mastermind.Level) }},
	{"mastermind.pions", "5", helpPegs, nil,
		func(s *Settings) field { return pegs(&s.Mastermind.Board) }},
	{colorsKey, "6", helpColors, nil,
		func(s *Settings) field { return number{&s.Mastermind.Colors, minSymbols, mastermind.MaxSymbols} }},
	{SymbolsKey, ColorSymbols, helpSymbols, nil,
		func(s *Settings) field { return symbols{&s.Mastermind.Symbols} }},
	{MastermindAttemptsKey, "10", helpGuesses, nil,
		func(s *Settings) field { return attempts(&s.Mastermind.Board) }},
	{"mastermind.tentativesOrdinateur", "0", helpComputerGuesses, nil,
		func(s *Settings) field { return number{&s.Mastermind.ComputerAttempts, 0, 12} }},
	{"mastermind.indices", "numerique", helpHints, nil,
		func(s *Settings) field { return hints(&s.Mastermind.Board) }},
	{repeatsKey, "true", helpRepeats, nil,
		func(s *Settings) field { return repeats{&s.Mastermind.Repeats, &s.Mastermind.DistinctGuesses} }},
	{"mastermind.adversaire", "honnete", helpDevil, nil,
		func(s *Settings) field { return codemaker(&s.Mastermind.Devil) }},
	{"mastermind.strict", "false", helpStrict, nil,
		func(s *Settings) field { return boolean(&s.Mastermind.Strict) }},

	{MatchRoundsKey, "3", helpRounds, nil,
		func(s *Settings) field { return number{&s.Match.Rounds, 1, 5} }},
	{MatchPegsKey, "4", helpPegs, nil,
		func(s *Settings) field { return pegs(&s.Match.Board) }},
	{MatchColorsKey, "8", helpColors, nil,
		func(s *Settings) field { return number{&s.Match.Colors, minSymbols, mastermind.MaxColors} }},
	{MatchAttemptsKey, "10", helpGuesses, nil,
		func(s *Settings) field { return attempts(&s.Match.Board) }},
	{MatchHintsKey, "classique", helpHints, nil,
		func(s *Settings) field { return hints(&s.Match.Board) }},

	{ChessLevelKey, "3", helpRobotLevel, nil,
		func(s *Settings) field { return number{&s.Chess.Level, 1, 8} }},
	{NotationKey, "fr", helpNotation, nil,
		func(s *Settings) field { return notation(&s.Chess.Notation) }},
}

// Find returns the setting with a key or an alias, whatever its case and accents.
func Find(key Key) (Setting, bool) {
	folded := text.Fold(string(key))
	for _, setting := range table {
		if matches(folded, string(setting.Key)) || matches(folded, setting.aliases...) {
			return setting, true
		}
	}
	return Setting{}, false
}

// findIn returns the setting that a key names in a section: section.key, else the bare key.
func findIn(section, key string) (Setting, bool) {
	if setting, found := Find(Key(section + "." + key)); found {
		return setting, true
	}
	return Find(Key(key))
}

// Get returns the setting's value in s, as a file would hold it.
func (setting Setting) Get(s Settings) string { return setting.field(&s).String() }

// Set stores a typed value in s, or returns a [text.Message] that gives the range.
func (setting Setting) Set(s *Settings, value string) error {
	if !setting.field(s).parse(value) {
		return text.NotExpected.With(text.Excerpt(value), setting.Accepts())
	}
	return nil
}

// Accepts describes the values that the setting takes.
func (setting Setting) Accepts() text.Message { return setting.field(new(Settings)).accepts() }

// Range returns the ends of a numeric setting, and false for any other.
func (setting Setting) Range() (low, high int, ok bool) {
	n, ok := setting.field(new(Settings)).(number)
	return n.low, n.high, ok
}
