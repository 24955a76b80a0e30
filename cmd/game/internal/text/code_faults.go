package text

import (
	"errors"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// RowCause puts in words a row of the wrong length or with a wrong symbol. It
// returns any other error, or nil, as it is.
func RowCause(err error, wrongLength, wrongSymbol Message) error {
	if length, ok := errors.AsType[*guessing.LengthError](err); ok {
		return wrongLength.With(length.Want, length.Got)
	}
	if symbol, ok := errors.AsType[*guessing.SymbolError](err); ok {
		return wrongSymbol.With(Excerpt(symbol.Symbol), symbol.Position)
	}
	return err
}

// PegsCause is [RowCause] for a row of colours.
func PegsCause(err error, rules mastermind.Rules) error {
	cause := RowCause(err, colorCount, notAColor)
	if !errors.As(err, new(*guessing.SymbolError)) {
		return cause
	}
	var letters []Message
	for color := range mastermind.Color(rules.Colors) {
		letters = append(letters, Literal(color))
	}
	return colorsAre.With(cause, Join(", ", letters...))
}

// CountsCause puts in words an error of [mastermind.Rules.ParseFeedback], if there is one.
func CountsCause(err error) error {
	if impossible, ok := errors.AsType[*mastermind.FeedbackError](err); ok {
		return countsImpossible.With(impossible.Feedback.Exact, impossible.Feedback.Misplaced, impossible.Pegs)
	}
	if err != nil {
		return TwoCountsNeeded
	}
	return nil
}
