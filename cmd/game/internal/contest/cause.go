package contest

import (
	"errors"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

// RowCause puts in words a row of the wrong length or with a wrong symbol. It
// returns any other error, or nil, as it is.
func RowCause(err error, wrongLength, wrongSymbol text.Message) error {
	if length, ok := errors.AsType[*guessing.LengthError](err); ok {
		return wrongLength.With(length.Want, length.Got)
	}
	if symbol, ok := errors.AsType[*guessing.SymbolError](err); ok {
		return wrongSymbol.With(text.Excerpt(symbol.Symbol), symbol.Position)
	}
	return err
}
