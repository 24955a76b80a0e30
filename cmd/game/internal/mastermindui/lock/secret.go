package lock

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/escapeui"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// Each of these keys is read as the setting "mastermind." and its French name.
var (
	symbolsKey = escapeui.Key{French: "symboles", English: "symbols"}
	colorsKey  = escapeui.Key{French: "couleurs", English: "colours"}
	repeatsKey = escapeui.Key{French: "doublons", English: "repeats"}
	hintsKey   = escapeui.Key{French: "indices", English: "hints"}
)

// SecretKeys returns the keys from which [ReadSecret] takes a secret and its alphabet.
func SecretKeys() []escapeui.Key { return []escapeui.Key{escapeui.SecretKey, symbolsKey, colorsKey} }

// Secret is a game master's code, with the mastermind.* settings that it implies.
type Secret struct {
	Code     mastermind.Code
	Settings config.Settings
}

// View returns the secret's rules and alphabet on a console.
func (s Secret) View(c *console.Console) pegs.View {
	return pegs.View{Console: c, Variant: s.Settings.MastermindVariant(), Alphabet: s.Settings.MastermindAlphabet()}
}

// ReadSecret reads a section's secret. Unless the section says otherwise, digits
// are played among ten, and colours among 6, 8 or 10: the fewest that hold the secret.
func ReadSecret(section escapeui.Section) (Secret, error) {
	typed, err := section.Require(escapeui.SecretKey, "RVBJ")
	if err != nil {
		return Secret{}, err
	}
	typed = text.Normalize(typed)
	s := Secret{Settings: config.Defaults()}
	own := &s.Settings.Mastermind
	if own.Colors = mastermind.MaxSymbols; strings.Trim(typed, "0123456789 ,;-") == "" {
		own.Symbols = config.DigitSymbols
	}
	for _, key := range []escapeui.Key{symbolsKey, colorsKey, repeatsKey, hintsKey} {
		if value := section.Value(key); value != "" {
			setting, _ := config.Find(config.Key("mastermind." + key.French))
			if err := setting.Set(&s.Settings, value); err != nil {
				return s, section.Refuse(key, err)
			}
		}
	}
	colors, err := s.readPegs(typed, section.Value(symbolsKey) == "")
	if err != nil {
		return s, section.Refuse(escapeui.SecretKey, err)
	}
	if own.Pegs = len(colors); own.Symbols == config.ColorSymbols && section.Value(colorsKey) == "" {
		own.Colors = max(6, int(slices.Max(colors))/2*2+2)
	}
	if s.Code, err = mastermind.NewCode(colors...); err == nil {
		err = s.View(new(console.Console)).Cause(s.Settings.MastermindVariant().CheckSecret(s.Code))
	}
	if err != nil {
		return s, section.Refuse(escapeui.SecretKey, err)
	}
	return s, nil
}

func (s Secret) readPegs(typed string, symbolsGuessed bool) ([]mastermind.Color, error) {
	colors, err := s.View(new(console.Console)).ReadColors(typed)
	switch {
	case err != nil && symbolsGuessed:
		return nil, otherSymbols.With(err)
	case err == nil && (len(colors) < mastermind.MinPegs || len(colors) > mastermind.MaxPegs):
		return nil, wrongLength.With(mastermind.MinPegs, mastermind.MaxPegs, len(colors))
	}
	return colors, err
}
