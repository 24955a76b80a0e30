package console

import (
	"io"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// Sanitize returns the writer through which a command copies a file's text to w. A
// terminal gets none of the characters that drive it or reverse the writing
// direction; a file or a pipe gets every byte.
func Sanitize(w io.Writer) io.Writer {
	if asTerminal(w) == nil {
		return w
	}
	return transform.NewWriter(w, runes.Remove(runes.Predicate(func(r rune) bool {
		return unicode.Is(unicode.Bidi_Control, r) || unicode.IsControl(r) && r != '\n' && r != '\t'
	})))
}
