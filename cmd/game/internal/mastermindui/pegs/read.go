package pegs

import (
	"errors"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// ReadCode reads a guess. Like the other readers, it refuses with a [text.Message].
func (v View) ReadCode(typed string) (mastermind.Code, error) { return v.read(typed, v.Check) }

// ReadSecret reads a code that may be the secret.
func (v View) ReadSecret(typed string) (mastermind.Code, error) { return v.read(typed, v.CheckSecret) }

func (v View) read(typed string, check func(mastermind.Code) error) (mastermind.Code, error) {
	code, err := v.Alphabet.ParseCode(typed, v.Pegs)
	if err == nil && v.isUnshifted(typed) {
		return mastermind.Code{}, play.UseShift
	}
	if err == nil {
		err = check(code)
	}
	return code, v.Cause(err)
}

// isUnshifted spots a French keyboard's digit row typed without Shift: there ç is
// a 9, not the C of cyan.
func (v View) isUnshifted(typed string) bool {
	return v.kind() == mastermind.ColorSymbols && play.IsUnshifted(typed) && len(text.Fold(typed)) < len(text.Normalize(typed))
}

// ReadColors reads any number of symbols.
func (v View) ReadColors(typed string) ([]mastermind.Color, error) {
	colors, err := v.Alphabet.ParseSymbols(typed)
	if err == nil && v.isUnshifted(typed) {
		return nil, play.UseShift
	}
	return colors, v.Cause(err)
}

// ReadColor reads one symbol.
func (v View) ReadColor(word string) (mastermind.Color, error) {
	code, err := v.Alphabet.ParseCode(word, 1)
	if err != nil {
		if _, ambiguous := errors.AsType[*mastermind.AmbiguousError](err); ambiguous {
			return 0, v.Cause(err)
		}
		return 0, v.withSymbols(unknownSymbol[v.kind()].With(text.Excerpt(word), ""))
	}
	return code.At(0), nil
}

// Cause puts in words an error of reading or checking a code. It returns any
// other error, or nil, as it is.
func (v View) Cause(err error) error {
	if length, ok := errors.AsType[*guessing.LengthError](err); ok {
		return wrongLength[v.kind()].With(length.Want, length.Got)
	}
	if symbol, ok := errors.AsType[*guessing.SymbolError](err); ok {
		return v.withSymbols(unknownSymbol[v.kind()].With(text.Excerpt(symbol.Symbol), atPosition.With(symbol.Position)))
	}
	if prefix, ok := errors.AsType[*mastermind.AmbiguousError](err); ok {
		var names []text.Message
		for _, color := range prefix.Matches {
			names = append(names, v.Name(color))
		}
		return ambiguousPrefix.With(text.Excerpt(prefix.Prefix), text.Alternatives(names))
	}
	if repeat, ok := errors.AsType[*mastermind.RepeatError](err); ok {
		if v.DistinctGuesses {
			return repeatedInGuess.With(v.TypeColor(repeat.Color))
		}
		return repeatedInSecret.With(v.TypeColor(repeat.Color))
	}
	return err
}

func (v View) withSymbols(cause text.Message) text.Message {
	return text.Join(" ", cause, symbolsAre[v.kind()].With(v.symbols(v.TypeColor)))
}

// ReadFeedback reads the two counts.
func (v View) ReadFeedback(typed string) (mastermind.Feedback, error) {
	feedback, err := v.ParseFeedback(typed)
	if impossible, ok := errors.AsType[*mastermind.FeedbackError](err); ok {
		return feedback, countsImpossible.With(InWords(impossible.Feedback), impossible.Pegs)
	}
	if err != nil {
		return feedback, TwoCountsNeeded
	}
	return feedback, nil
}
