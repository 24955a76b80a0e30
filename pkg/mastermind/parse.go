package mastermind

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/game/pkg/guessing"
)

// ParseCode reads a full row, in any case: French or English letters ("RVBJ",
// "RGBY"), digits ("1234", where 1 is R and 0 the tenth colour) or names ("rouge
// vert blue yellow"), joined or split by spaces, commas, semicolons or dashes.
func (r Rules) ParseCode(text string) (Code, error) { return Colors(r.Colors).ParseCode(text, r.Pegs) }

// AmbiguousError reports a prefix that starts several words of an [Alphabet].
type AmbiguousError struct {
	Prefix   string
	Position int // from 1
	Matches  []Color
}

func (e *AmbiguousError) Error() string {
	return fmt.Sprintf("%q starts %d symbols (position %d): type more of it", e.Prefix, len(e.Matches), e.Position)
}

// ParseCode reads a row of so many pegs, ignoring case and accents. A peg is a
// symbol's name, its label or its number from 1; among [Words] it may also be
// the start of a name, and among [Digits] it is the digit alone. Pegs are split
// by spaces, commas, semicolons or dashes, and labels and numbers may be joined.
//
// The error is a [*guessing.SymbolError], a [*guessing.LengthError] or an
// [*AmbiguousError]. [Variant.Check] says whether the row may be played.
func (a Alphabet) ParseCode(text string, pegs int) (Code, error) {
	colors, err := a.parse(text, pegs)
	if err != nil {
		return Code{}, err
	}
	if len(colors) != pegs {
		return Code{}, &guessing.LengthError{Got: len(colors), Want: pegs}
	}
	return NewCode(colors...)
}

// ParseSymbols is [Alphabet.ParseCode] for any number of symbols.
func (a Alphabet) ParseSymbols(text string) ([]Color, error) { return a.parse(text, 0) }

func (a *Alphabet) parse(text string, pegs int) ([]Color, error) {
	dashSplits := !slices.ContainsFunc(a.words[:], func(word string) bool { return strings.Contains(word, "-") })
	fields := strings.FieldsFunc(text, func(c rune) bool { return isSeparator(c) || c == '-' && dashSplits })
	var colors []Color
	for _, field := range fields {
		if color, ok := a.lookup(fold(field)); ok && int(color) < a.size {
			colors = append(colors, color)
			continue
		}
		var read []Color
		var err error
		if a.kind == WordSymbols {
			read, err = a.parseWord(field, len(colors)+1, len(fields) == pegs)
		} else {
			read, err = a.parseJoined(field, len(colors)+1, len(fields) > 1)
		}
		if err != nil {
			return nil, err
		}
		colors = append(colors, read...)
	}
	return colors, nil
}

// parseJoined reads colours or digits typed without a separator. The error
// quotes the wrong character, or the whole field if it looks like a name.
func (a *Alphabet) parseJoined(field string, position int, amongOthers bool) ([]Color, error) {
	symbols := strings.Split(field, "")
	colors := a.lookupAll(symbols)
	if len(colors) == len(symbols) {
		return colors, nil
	}
	_, isName := a.lookup(fold(field))
	isWord := strings.ContainsFunc(strings.ToUpper(field), func(c rune) bool {
		return !strings.ContainsRune(letters+englishLetters+digits, c)
	})
	if isName || a.kind == ColorSymbols && amongOthers && isWord {
		return nil, a.symbolError(field, position)
	}
	return nil, a.symbolError(symbols[len(colors)], position+len(colors))
}

// parseWord reads the start of a word or, unless the field must be one peg,
// joined labels or words between dashes.
func (a *Alphabet) parseWord(field string, position int, onePeg bool) ([]Color, error) {
	key, separator := fold(field), ""
	if key == "" {
		return nil, a.symbolError(field, position)
	}
	if strings.Contains(key, "-") {
		separator = "-"
	}
	symbols := strings.Split(key, separator)
	if colors := a.lookupAll(symbols); len(colors) == len(symbols) && !onePeg {
		return colors, nil
	}
	var matches []Color
	for i, word := range a.words[:a.size] {
		if strings.HasPrefix(fold(word), key) {
			matches = append(matches, Color(i))
		}
	}
	switch len(matches) {
	case 0:
		return nil, a.symbolError(field, position)
	case 1:
		return matches, nil
	}
	return nil, &AmbiguousError{Prefix: field, Position: position, Matches: matches}
}

// lookupAll reads symbols up to the first that is not in the alphabet.
func (a *Alphabet) lookupAll(symbols []string) (colors []Color) {
	for _, symbol := range symbols {
		color, ok := a.lookup(fold(symbol))
		if !ok || int(color) >= a.size {
			break
		}
		colors = append(colors, color)
	}
	return colors
}

// lookup finds a folded name, label or number. It also finds the colours and
// digits that are beyond the alphabet's size.
func (a *Alphabet) lookup(key string) (Color, bool) {
	if key == "" {
		return 0, false
	}
	for i := range MaxSymbols {
		var found bool
		switch a.kind {
		case ColorSymbols:
			found = slices.Contains(colorNames[i], key) || key == ordinals[i:i+1] ||
				strings.EqualFold(key, letters[i:i+1]) || strings.EqualFold(key, englishLetters[i:i+1])
		case DigitSymbols:
			found = key == digits[i:i+1]
		case WordSymbols:
			found = key == fold(a.words[i]) || key == fold(a.labels[i]) || key == ordinals[i:i+1] && !a.hasDigits()
		}
		if found {
			return Color(i), true
		}
	}
	return 0, false
}

func (a *Alphabet) symbolError(symbol string, position int) error {
	switch a.kind {
	case DigitSymbols:
		return &guessing.SymbolError{Symbol: symbol, Position: position, Kind: "digit", Allowed: digits[:a.size]}
	case WordSymbols:
		return &guessing.SymbolError{Symbol: symbol, Position: position, Kind: "word", Allowed: a.String()}
	}
	return colorError(symbol, position, a.size)
}

// ParseFeedback reads the exact count then the misplaced count: "2 1", "2,1" or "21".
func (r Rules) ParseFeedback(text string) (Feedback, error) {
	feedback, err := parseCounts(text)
	if err == nil {
		err = r.checkFeedback(feedback)
	}
	if err != nil {
		return Feedback{}, err
	}
	return feedback, nil
}

func parseCounts(text string) (Feedback, error) {
	var counts []int
	for _, symbol := range text {
		switch {
		case isSeparator(symbol):
		case '0' <= symbol && symbol <= '9':
			counts = append(counts, int(symbol-'0'))
		default:
			return Feedback{}, &guessing.SymbolError{Symbol: string(symbol), Position: len(counts) + 1, Kind: "count", Allowed: "0123456"}
		}
	}
	if len(counts) != 2 {
		return Feedback{}, &guessing.LengthError{Got: len(counts), Want: 2}
	}
	return Feedback{Exact: counts[0], Misplaced: counts[1]}, nil
}

func isSeparator(c rune) bool { return c == ',' || c == ';' || unicode.IsSpace(c) }
