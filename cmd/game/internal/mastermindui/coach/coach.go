// Package coach puts the solver's view of a Mastermind round in words: the guess
// to play, and the review of those that were played.
package coach

import (
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// Coach reasons from what the player sees: marks at their places tell more than counts.
type Coach struct {
	pegs.View
	Hints mastermind.HintMode
	// PossibleOnly keeps to guesses that can be the secret, for a game that refuses
	// the others or remarks on them.
	PossibleOnly bool
}

// Advice returns the guess to play.
func (c Coach) Advice(round *mastermind.Round) (solver.Advice, error) {
	if c.Hints.Placed() {
		return advise(c, mastermind.MarkedHistory(round))
	}
	return advise(c, round.History())
}

func advise[A solver.Answer](c Coach, history []guessing.Turn[mastermind.Code, A]) (solver.Advice, error) {
	if c.PossibleOnly {
		return solver.AdvisePossible(c.Rules, history)
	}
	return solver.AdviseVariant(c.Variant, history)
}

// Advise is [Coach.Advice] in words, with its reason.
func (c Coach) Advise(round *mastermind.Round) (text.Message, error) {
	advice, err := c.Advice(round)
	if advice.Remaining == 1 {
		return onlySecretAdvice.With(c.ShowCode(advice.Guess)), err
	}
	message := guessAdvice.With(c.ShowCode(advice.Guess), advice.Remaining, advice.WorstCase)
	if !advice.Possible {
		message = probeAdvice.With(message)
	}
	return message, err
}

// PossibleAnswer returns an answer to a guess that contradicts no earlier one.
func (c Coach) PossibleAnswer(history []mastermind.Turn, guess mastermind.Code) (mastermind.Feedback, error) {
	answer, _, err := solver.DevilAnswer(c.Rules, history, guess)
	return answer, err
}
