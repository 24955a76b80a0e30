package pgn

import (
	"fmt"
	"slices"
)

// Doubt says why a [Warning] is given.
type Doubt uint8

// The doubts.
const (
	AmbiguousLetters Doubt = iota // the moves are legal in two languages, and Letters was chosen
	UnusualLetters                // they are legal only with Letters, which the other games do not use
	ResultConflict                // the file says Text, but the moves say Result
	GuessedEncoding               // Text is not UTF-8, nor clearly Western, and was read as Encoding
	SkippedText                   // Text, and maybe lines after it, is part of no game
	RepeatedTag                   // the tag named Text has two values
	BracesInComment               // [Write] will turn the braces in comment Text into parentheses
)

var doubtNames = [...]string{
	AmbiguousLetters: "ambiguous-letters", UnusualLetters: "unusual-letters", ResultConflict: "result-conflict",
	GuessedEncoding: "guessed-encoding", SkippedText: "skipped-text", RepeatedTag: "repeated-tag", BracesInComment: "braces-in-comment",
}

// String returns a name such as "result-conflict".
func (d Doubt) String() string {
	if int(d) < len(doubtNames) {
		return doubtNames[d]
	}
	return fmt.Sprintf("pgn.Doubt(%d)", uint8(d))
}

// Warning reports a guess that a [Reader] made, or text that it could not keep
// as it was.
type Warning struct {
	Doubt    Doubt
	Game     int    // its number in the file, from 1; 0 after the last game
	Line     int    // from 1
	Text     string // the start of the text concerned
	Letters  Letters
	Encoding Encoding
	Result   Result
}

// String describes the warning in English.
func (w Warning) String() string {
	text := fmt.Sprintf("line %d: %v: %q", w.Line, w.Doubt, w.Text)
	switch w.Doubt {
	case AmbiguousLetters, UnusualLetters:
		return text + " read as " + w.Letters.String()
	case GuessedEncoding:
		return text + " read as " + w.Encoding.String()
	case ResultConflict:
		return text + " read as " + w.Result.String()
	default:
		return text
	}
}

// Warnings returns the doubts that the last call to Read or ReadTags left, even
// one that gave an error or io.EOF. A game has at most one of each kind, and
// they come in the order of the file.
func (r *Reader) Warnings() []Warning { return r.warnings }

func (r *Reader) warn(w Warning) {
	for _, earlier := range r.warnings {
		if earlier.Doubt == w.Doubt {
			return
		}
	}
	if text := []rune(w.Text); len(text) > maxExcerpt {
		w.Text = string(text[:maxExcerpt])
	}
	if r.game.found {
		w.Game = r.games
	}
	r.warnings = append(r.warnings, w)
	slices.SortStableFunc(r.warnings, func(a, b Warning) int { return a.Line - b.Line })
}
