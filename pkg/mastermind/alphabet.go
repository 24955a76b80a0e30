package mastermind

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// SymbolKind says what an [Alphabet] is made of.
type SymbolKind int

// The kinds of symbol.
const (
	ColorSymbols SymbolKind = iota
	DigitSymbols
	WordSymbols
)

const (
	digits   = "0123456789"
	ordinals = "1234567890" // as on a keyboard, 0 stands for the tenth
)

// colorNames lists what is read for each colour, the French name first.
var colorNames = [MaxSymbols][]string{
	{"rouge", "red"}, {"vert", "green"}, {"bleu", "blue"}, {"jaune", "yellow"},
	{"orange"}, {"violet", "purple"}, {"cyan"}, {"marron", "brown"},
	{"fuchsia", "rose", "pink"}, {"blanc", "white"},
}

// Alphabet is how the symbols of a game are typed and shown: as colours, digits
// or words. The rules, the solver and the JSON forms know only each symbol's
// rank, its [Color]. Alphabets compare with ==, and the zero one has no symbol.
type Alphabet struct {
	kind          SymbolKind
	size          int
	words, labels [MaxSymbols]string
}

// Colors returns the first n colours, or all of them if there are fewer.
func Colors(n int) Alphabet { return Alphabet{kind: ColorSymbols, size: min(max(n, 0), MaxSymbols)} }

// Digits returns the first n digits, from 0, or all of them if there are fewer.
func Digits(n int) Alphabet { return Alphabet{kind: DigitSymbols, size: min(max(n, 0), MaxSymbols)} }

// ParseAlphabet reads "couleurs" or "chiffres" (or "colours", "colors" or
// "digits"), of which it takes n, or a list for [Words], split by spaces, commas
// or semicolons, whose length replaces n.
func ParseAlphabet(text string, n int) (Alphabet, error) {
	switch fold(strings.TrimSpace(text)) {
	case "couleurs", "colours", "colors":
		return Colors(n), nil
	case "chiffres", "digits":
		return Digits(n), nil
	}
	return Words(strings.FieldsFunc(text, isSeparator)...)
}

// String returns the text that [ParseAlphabet] reads.
func (a Alphabet) String() string {
	switch a.kind {
	case DigitSymbols:
		return "chiffres"
	case WordSymbols:
		return strings.Join(a.words[:a.size], " ")
	}
	return "couleurs"
}

// Kind returns what the alphabet is made of.
func (a Alphabet) Kind() SymbolKind { return a.kind }

// Len returns the number of symbols.
func (a Alphabet) Len() int { return a.size }

// Name returns a symbol's word, its digit or its colour's French name, and "?"
// if the alphabet lacks it.
func (a Alphabet) Name(c Color) string {
	switch {
	case int(c) >= a.size || a.kind == DigitSymbols:
		return a.Label(c)
	case a.kind == WordSymbols:
		return a.words[c]
	}
	return colorNames[c][0]
}

// Label returns the capital letter or the digit that stands for a symbol and for
// no other, and "?" if the alphabet lacks it.
func (a Alphabet) Label(c Color) string {
	switch {
	case int(c) >= a.size:
		return "?"
	case a.kind == DigitSymbols:
		return digits[c : c+1]
	case a.kind == WordSymbols:
		return a.labels[c]
	}
	return c.String()
}

// Format returns a code as [Alphabet.ParseCode] reads it back: "RVBJ", "0821"
// or "lune lune comète soleil".
func (a Alphabet) Format(code Code) string {
	row := make([]byte, 0, MaxPegs)
	for i, color := range code.pegs[:code.length] {
		if a.kind != WordSymbols {
			row = append(row, a.Label(color)...)
			continue
		}
		if i > 0 {
			row = append(row, ' ')
		}
		row = append(row, a.Name(color)...)
	}
	return string(row)
}

// fold removes case, accents and the ligatures that French keyboards lack.
func fold(text string) string {
	text = strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFD.String(text))
	return strings.ReplaceAll(strings.ReplaceAll(text, "œ", "oe"), "æ", "ae")
}
