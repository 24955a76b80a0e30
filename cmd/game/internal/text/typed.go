package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Printable replaces control characters and invalid bytes by U+FFFD, and drops
// the invisible ones (a BOM, a change of writing direction), except the joiners
// that shape an emoji or a word of Persian.
func Printable(s string) string {
	var out strings.Builder
	out.Grow(len(s))
	for i, r := range s {
		switch {
		case ' ' <= r && r <= '~':
			out.WriteByte(byte(r))
		case r == '\t' || r == '\n' || r == '\r' || unicode.In(r, unicode.Zl, unicode.Zp):
			out.WriteByte(' ')
		case unicode.IsControl(r):
			out.WriteRune(unicode.ReplacementChar)
		case !unicode.Is(unicode.Cf, r) || isJoiner(r) && joins(s[:i], s[i+utf8.RuneLen(r):]):
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isJoiner(r rune) bool { return r == '\u200c' || r == '\u200d' }

// joins reports whether a joiner between two texts can change how they look.
func joins(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	return before != "" && after != "" && unicode.IsPrint(last) && unicode.IsPrint(first) &&
		last != ' ' && first != ' ' && max(last, first) > unicode.MaxASCII
}

// Normalize trims s and turns its look-alike characters (full-width forms,
// no-break spaces, dashes) into the plain ones. Case and accents stay.
func Normalize(s string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case isJoiner(r):
			return -1
		}
		return r
	}, norm.NFKC.String(Printable(s))))
}

// Fold returns the form in which words are compared: normalized, in lower case
// and without accents.
func Fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(Normalize(s)))
}

// Excerpt shortens typed text that a message quotes, to keep it on one line.
func Excerpt(s string) string {
	const longest = 40
	if runes := []rune(s); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return s
}

// Nearest returns the candidate that takes the fewest edits to reach from a
// word, and that number of edits.
func Nearest(word string, candidates []string) (nearest string, edits int) {
	typed := []rune(Fold(Excerpt(word)))
	for i, candidate := range candidates {
		if d := editDistance(typed, []rune(Fold(candidate))); i == 0 || d < edits {
			nearest, edits = candidate, d
		}
	}
	return nearest, edits
}

func editDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
