package mastermindui

import (
	"errors"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// pegsCause is [contest.RowCause] for a row of colours.
func pegsCause(err error, rules mastermind.Rules) error {
	return rowCause(err, rules, func(color mastermind.Color) text.Message { return text.Literal(color) })
}

// cause is [pegsCause], with the letters that the screen shows.
func (g pegGame) cause(err error) error {
	return rowCause(err, g.Rules, func(color mastermind.Color) text.Message { return letter(g.t.Console, color) })
}

func rowCause(err error, rules mastermind.Rules, letter func(mastermind.Color) text.Message) error {
	cause := contest.RowCause(err, colorCount, notAColor)
	if !errors.As(err, new(*guessing.SymbolError)) {
		return cause
	}
	var letters []text.Message
	for color := range mastermind.Color(rules.Colors) {
		letters = append(letters, letter(color))
	}
	return colorsAre.With(cause, text.Join(", ", letters...))
}

// countsCause puts in words an error of [mastermind.Rules.ParseFeedback], if there is one.
func countsCause(err error) error {
	if impossible, ok := errors.AsType[*mastermind.FeedbackError](err); ok {
		return countsImpossible.With(impossible.Feedback.Exact, impossible.Feedback.Misplaced, impossible.Pegs)
	}
	if err != nil {
		return twoCountsNeeded
	}
	return nil
}
