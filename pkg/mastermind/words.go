package mastermind

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/game/pkg/guessing"
)

// MaxWordLength is the most characters in a word of an [Alphabet].
const MaxWordLength = 20

// WordError reports a word that cannot be a symbol. Unless it is a duplicate,
// it is empty or too long, or holds a separator or a control character.
type WordError struct {
	Word      string
	Duplicate bool // an earlier word is the same, case and accents aside
}

func (e *WordError) Error() string {
	if e.Duplicate {
		return fmt.Sprintf("symbol %q is listed twice", e.Word)
	}
	return fmt.Sprintf("%q cannot be a symbol: want one word of at most %d characters", e.Word, MaxWordLength)
}

// Words returns an alphabet of [MinColors] to [MaxSymbols] words. The error is a
// [*guessing.RangeError] for their number, or a [*WordError].
func Words(words ...string) (Alphabet, error) {
	if len(words) < MinColors || len(words) > MaxSymbols {
		return Alphabet{}, &guessing.RangeError{Name: "symbols", Value: len(words), Min: MinColors, Max: MaxSymbols}
	}
	a := Alphabet{kind: WordSymbols, size: len(words)}
	keys := make([]string, len(words))
	for i, word := range words {
		if !validWord(word) {
			return Alphabet{}, &WordError{Word: word}
		}
		if slices.Contains(keys, fold(word)) {
			return Alphabet{}, &WordError{Word: word, Duplicate: true}
		}
		a.words[i], keys[i] = word, fold(word)
	}
	copy(a.labels[:], labelsFor(keys))
	return a, nil
}

func validWord(word string) bool {
	return fold(word) != "" && utf8.ValidString(word) && utf8.RuneCountInString(word) <= MaxWordLength &&
		!strings.ContainsFunc(fold(word), func(c rune) bool { return isSeparator(c) || unicode.IsControl(c) })
}

// hasDigits reports whether a typed digit could be part of a word, in which case
// it is not read as a symbol's number.
func (a *Alphabet) hasDigits() bool {
	return slices.ContainsFunc(a.words[:], func(word string) bool { return strings.ContainsAny(word, digits) })
}

// labelsFor gives each folded word a label of its own. In order of preference,
// that is the word itself, the letter of the colour that it names in French, its
// initial, another of its letters, or any letter.
func labelsFor(words []string) []string {
	labels := make([]string, len(words))
	assign := func(candidates func(word string) string) {
		for i, word := range words {
			for _, c := range candidates(word) {
				label := string(unicode.ToUpper(c))
				readable := (unicode.IsLetter(c) || unicode.IsDigit(c) && word == label) && fold(label) == string(c)
				if labels[i] == "" && readable && !slices.Contains(labels, label) {
					labels[i] = label
				}
			}
		}
	}
	initial := func(word string) string { return string([]rune(word)[:1]) }
	assign(func(word string) string {
		if word == initial(word) {
			return word
		}
		return ""
	})
	assign(func(word string) string {
		if i := slices.IndexFunc(colorNames[:MaxColors], func(names []string) bool { return names[0] == word }); i >= 0 {
			return fold(Color(i).String())
		}
		return ""
	})
	assign(initial)
	assign(func(word string) string { return word + "abcdefghij" })
	return labels
}
