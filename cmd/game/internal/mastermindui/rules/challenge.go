package rules

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/challenge"
)

// ChallengeCode implements [contest.Rules].
func (g Game) ChallengeCode(secret mastermind.Code) (string, error) {
	code, err := challenge.Challenge{
		Variant: g.Variant, Alphabet: g.Alphabet, Hints: g.Hints, Attempts: g.Attempts, Secret: secret, Strict: g.Strict, Devil: g.Devil,
	}.MarshalText()
	return string(code), err
}

func readChallenge(code string, settings *config.Settings) (mastermind.Code, error) {
	var c challenge.Challenge
	if err := c.UnmarshalText([]byte(code)); err != nil {
		return mastermind.Code{}, err
	}
	setVariant(settings, c.Variant)
	own := &settings.Mastermind
	own.Symbols, own.Hints, own.Attempts, own.Strict, own.Devil = c.Alphabet.String(), c.Hints, c.Attempts, c.Strict, c.Devil
	return c.Secret, nil
}
