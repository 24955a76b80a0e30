package pegs

import (
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// Count counts symbols: "4 couleurs", "4 chiffres" or "4 symboles".
func (v View) Count(n int) text.Message { return symbolCount[v.kind()].With(n) }

// Size says what a code is made of: "4 couleurs parmi R, V, B" or "4 chiffres de 0 à 9".
func (v View) Size() text.Message {
	if v.kind() == mastermind.DigitSymbols {
		return fromTo.With(v.Count(v.Pegs), v.Symbols())
	}
	return outOf.With(v.Count(v.Pegs), v.Symbols())
}

// HowToType says what a guess may be written with.
func (v View) HowToType() text.Message { return howToType[v.kind()].With(v.Pegs, v.Example()) }

// Definitions says what "bien placé" and "mal placé" mean.
func (v View) Definitions() text.Message { return definitions[v.kind()] }

// Principle says how a guess is answered with some hints.
func (v View) Principle(hints mastermind.HintMode) text.Message {
	if hints.Placed() {
		return text.Join("\n", v.Definitions(), placedRule)
	}
	return text.Join("\n", v.Definitions(), countedRule)
}

// RepeatsRule says whether a symbol may be used twice.
func (v View) RepeatsRule() text.Message {
	switch {
	case v.DistinctGuesses:
		return distinctRule[v.kind()]
	case v.NoRepeats:
		return noRepeatsRule[v.kind()]
	}
	return repeatsRule[v.kind()]
}

// SecretRules says what the secret is made of.
func (v View) SecretRules() []text.Message {
	return []text.Message{secretRule.With(v.Size()), v.RepeatsRule()}
}

// ValidSecret describes a secret, to refuse one without quoting it.
func (v View) ValidSecret() text.Message {
	valid := v.Size()
	if v.NoRepeats {
		return withNoRepeat.With(valid)
	}
	return valid
}
