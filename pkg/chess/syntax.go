package chess

import (
	"fmt"
	"strings"

	"example.com/game/pkg/chess/internal/typography"
)

// Form is a kind of text that this package reads.
type Form uint8

// The forms that a SyntaxError can expect.
const (
	SquareForm Form = iota
	PieceForm
	MoveForm
	TimeControlForm
	PlacementForm
)

// String describes the form, with an example.
func (f Form) String() string {
	return nameOf(f, "a square such as e4", "a piece such as TN", "a move such as e2e4", "a time control such as 5+3",
		"a piece and its square such as Qb3")
}

// SyntaxError reports text that is not of the form expected.
type SyntaxError struct {
	Want Form
	Text string // cut short if it is long
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("chess: %q is not %v", e.Text, e.Want) }

func syntaxError(want Form, text string) error { return &SyntaxError{want, excerpt(text)} }

// excerpt copies the start of a text for an error, so that the error stays
// small and the text does not escape to the heap.
func excerpt(text string) string {
	const limit = 40
	for i := range text {
		if i >= limit {
			return text[:i] + "…"
		}
	}
	return strings.Clone(text)
}

// fold replaces look-alike characters and figurines with ASCII.
func fold(text string) string { return strings.Map(typography.Fold, text) }
