package mastermind

import (
	"strings"
	"unicode"

	"example.com/game/pkg/guessing"
)

var colorNames = [MaxColors][]string{
	{"rouge", "red"}, {"vert", "green"}, {"bleu", "blue"}, {"jaune", "yellow"},
	{"orange"}, {"violet", "purple"}, {"cyan"}, {"marron", "brown"},
}

// ParseCode reads a full row, in any case: French or English letters ("RVBJ",
// "RGBY"), digits ("1234", where 1 is R) or names ("rouge vert blue yellow"),
// joined or split by spaces, commas, semicolons or dashes.
func (r Rules) ParseCode(text string) (Code, error) {
	colors, err := r.parseColors(text)
	if err != nil {
		return Code{}, err
	}
	if len(colors) != r.Pegs {
		return Code{}, &guessing.LengthError{Got: len(colors), Want: r.Pegs}
	}
	return NewCode(colors...)
}

func (r Rules) parseColors(text string) ([]Color, error) {
	var colors []Color
	words := strings.FieldsFunc(text, func(c rune) bool { return c == '-' || isSeparator(c) })
	for _, word := range words {
		symbols := strings.Split(word, "")
		if isColorName(word, len(words) > 1) {
			symbols = []string{word}
		}
		for _, symbol := range symbols {
			color, known := parseColor(symbol)
			if !known || int(color) >= r.Colors {
				return nil, colorError(symbol, len(colors)+1, r.Colors)
			}
			colors = append(colors, color)
		}
	}
	return colors, nil
}

// isColorName reports whether a word stands for one peg. Among other words, one
// that does not spell pegs is a misspelt name, best reported whole.
func isColorName(word string, amongOthers bool) bool {
	_, known := parseColor(word)
	isOther := func(c rune) bool { return !strings.ContainsRune(letters+englishLetters+"0123456789", c) }
	return known || amongOthers && strings.ContainsFunc(strings.ToUpper(word), isOther)
}

func parseColor(symbol string) (Color, bool) {
	for color := range Color(MaxColors) {
		if strings.EqualFold(symbol, color.String()) || strings.EqualFold(symbol, englishLetters[color:color+1]) || symbol == string(rune('1'+color)) {
			return color, true
		}
		for _, name := range colorNames[color] {
			if strings.EqualFold(symbol, name) {
				return color, true
			}
		}
	}
	return 0, false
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
