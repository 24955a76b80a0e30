package config

import (
	"os"
	"slices"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// setByDifficulty are the settings that a difficulty replaces.
var setByDifficulty = []Key{
	"plusmoins.chiffres", PlusMinusAttemptsKey, "plusmoins.essaisOrdinateur", "plusmoins.niveau",
	"mastermind.niveau", "mastermind.pions", colorsKey, MastermindAttemptsKey,
	"mastermind.tentativesOrdinateur", "mastermind.indices", repeatsKey,
}

// OnTerminal says that a person is at a terminal. Unless echecs.notation is set,
// the piece letters then follow the language; scripts keep the French ones.
func (c *Config) OnTerminal() {
	c.onTerminal = true
	c.deriveDefaults()
}

// deriveDefaults updates the defaults that depend on another setting.
func (c *Config) deriveDefaults() {
	if _, explicit := c.origins[NotationKey]; !explicit && c.onTerminal {
		c.Chess.Notation = c.Language.Resolve(os.Getenv)
	}
	if _, explicit := c.origins[colorsKey]; !explicit {
		if c.Mastermind.Colors = defaultColors; c.Mastermind.Symbols == DigitSymbols {
			c.Mastermind.Colors = mastermind.MaxSymbols
		}
		c.Mastermind.Colors = c.MastermindAlphabet().Len()
	}
}

// CheckTogether adds the errors and warnings that involve several settings. Call
// it after the last override.
func (c *Config) CheckTogether() {
	if err := c.check(); err != nil {
		note(&c.errs, c.origins[repeatsKey].place, text.Cause(err))
	}
	if warning, found := c.OverriddenBy(c.Difficulty); found {
		note(&c.Warnings, c.origins[DifficultyKey].place, warning)
	}
	colors, _ := Find(colorsKey)
	if words := c.MastermindAlphabet().Len(); words != c.Mastermind.Colors && c.customized(colors) {
		note(&c.Warnings, c.origins[SymbolsKey].place, wordsOverride.With(words, c.Mastermind.Colors))
	}
}

// OverriddenBy returns a warning that names the player's own settings which a
// difficulty would replace, and false if there are none.
func (c *Config) OverriddenBy(d guessing.Difficulty) (warning text.Message, found bool) {
	if d == guessing.CustomDifficulty {
		return warning, false
	}
	var overridden []string
	for _, setting := range table {
		if slices.Contains(setByDifficulty, setting.Key) && c.customized(setting) {
			overridden = append(overridden, string(setting.Key)+"="+setting.Get(c.Settings))
		}
	}
	return difficultyOverrides.With(string(DifficultyKey)+"="+difficulty(&d).String(), text.List(overridden)), len(overridden) > 0
}

// customized reports whether the player chose a setting's value. The template
// spells out the defaults, so a default in a file is not a choice.
func (c *Config) customized(setting Setting) bool {
	_, explicit := c.origins[setting.Key]
	return c.FromFlag(setting.Key) || explicit && setting.Get(c.Settings) != setting.Default
}
