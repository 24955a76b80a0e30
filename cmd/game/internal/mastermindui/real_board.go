package mastermindui

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// realBoard is the size of a player's own board, and the names of its colours.
type realBoard struct {
	rules mastermind.Rules
	// names and letters are by colour. Both are nil for the game's own colours.
	names, letters []string
}

// parseRealBoard reads what follows "plateau": the pegs, then the colours' names
// or their number. Pegs or colours that are left out stay as they are.
func parseRealBoard(typed string, board realBoard) (_ realBoard, err error) {
	words := splitWords(typed)
	board.rules.NoRepeats = false // mastermind.doublons says nothing of a real board
	if len(words) > 0 && isNumber(words[0]) {
		if board.rules.Pegs, err = play.ParseNumber(console.Line(words[0]), mastermind.MinPegs, mastermind.MaxPegs); err != nil {
			return board, text.Labelled.With(pegsLabel, err)
		}
		words = words[1:]
	}
	switch {
	case len(words) == 0:
		return board, nil
	case len(words) == 1 && isNumber(words[0]):
		board.names, board.letters = nil, nil
		if board.rules.Colors, err = play.ParseNumber(console.Line(words[0]), mastermind.MinColors, mastermind.MaxColors); err != nil {
			return board, text.Labelled.With(colorsLabel, err)
		}
		return board, nil
	}
	if err := checkColorNames(words); err != nil {
		return board, err
	}
	board.rules.Colors, board.names, board.letters = len(words), words, lettersFor(words)
	return board, nil
}

func splitWords(typed string) []string {
	return strings.FieldsFunc(typed, func(c rune) bool { return c == ',' || c == ';' || unicode.IsSpace(c) })
}

func isNumber(word string) bool { return strings.Trim(word, "+-0123456789") == "" }

func checkColorNames(names []string) error {
	const longestName = 20
	if len(names) < mastermind.MinColors || len(names) > mastermind.MaxColors {
		return colorNamesNeeded.With(mastermind.MinColors, mastermind.MaxColors, len(names))
	}
	for i, name := range names {
		isLetter := func(c rune) bool { return unicode.In(c, unicode.Letter, unicode.Mark) }
		isStray := func(c rune) bool { return !isLetter(c) && c != '-' }
		if !strings.ContainsFunc(text.Fold(name), unicode.IsLetter) || strings.ContainsFunc(name, isStray) || utf8.RuneCountInString(name) > longestName {
			return badColorName.With(text.Excerpt(name), longestName)
		}
		if slices.ContainsFunc(names[:i], func(earlier string) bool { return text.Fold(earlier) == text.Fold(name) }) {
			return colorNamedTwice.With(name)
		}
	}
	return nil
}

// lettersFor gives each colour a letter of its own: the name itself if it is one,
// the game's letter for a French name that it knows, else the initial, else
// another letter of the name, else any.
func lettersFor(names []string) []string {
	letters := make([]string, len(names))
	for _, choices := range []func(name []rune) string{
		func(name []rune) string {
			if len(name) > 1 {
				return ""
			}
			return string(name)
		},
		func(name []rune) string {
			if i := slices.IndexFunc(colorNames[:], func(m text.Message) bool { return strings.EqualFold(m.FR, string(name)) }); i >= 0 {
				return mastermind.Color(i).String()
			}
			return ""
		},
		func(name []rune) string { return string(name[:1]) },
		func(name []rune) string { return string(name) + "abcdefgh" },
	} {
		for i, name := range names {
			for _, letter := range strings.ToUpper(choices([]rune(text.Fold(name)))) {
				if letters[i] == "" && unicode.IsLetter(letter) && !slices.Contains(letters, string(letter)) {
					letters[i] = string(letter)
				}
			}
		}
	}
	return letters
}

// String returns the form that [parseRealBoard] reads.
func (b realBoard) String() string {
	if b.names == nil {
		return strconv.Itoa(b.rules.Pegs) + " " + strconv.Itoa(b.rules.Colors)
	}
	return strconv.Itoa(b.rules.Pegs) + " " + strings.Join(b.names, " ")
}

// readCode reads a row in the board's own colours: names, their beginnings, or
// letters and digits, joined or not.
func (b realBoard) readCode(typed string) (mastermind.Code, error) {
	var colors []mastermind.Color
	words := splitWords(typed)
	for _, word := range words {
		spelt, err := b.readWord(word, len(words) == b.rules.Pegs)
		if err != nil {
			return mastermind.Code{}, err
		}
		colors = append(colors, spelt...)
	}
	if len(colors) != b.rules.Pegs {
		return mastermind.Code{}, colorCount.With(b.rules.Pegs, len(colors))
	}
	return mastermind.NewCode(colors...)
}

// readWord reads one peg or, unless there is a word for each peg, a few.
func (b realBoard) readWord(word string, onePeg bool) ([]mastermind.Color, error) {
	if color, ok := b.colorOf(word); ok {
		return []mastermind.Color{color}, nil
	}
	if colors, ok := b.spell(word); ok && !onePeg {
		return colors, nil
	}
	var names []string
	for _, name := range b.names {
		if strings.HasPrefix(text.Fold(name), text.Fold(word)) {
			names = append(names, name)
		}
	}
	switch len(names) {
	case 0:
		return nil, notOnTheBoard.With(text.Excerpt(word), text.List(b.names))
	case 1:
		return b.readWord(names[0], true)
	}
	return nil, ambiguousColor.With(word, text.Alternatives(names))
}

// spell reads a word as a row of letters or digits, or of names between dashes.
func (b realBoard) spell(word string) (colors []mastermind.Color, ok bool) {
	symbols := strings.Split(text.Fold(word), "")
	if strings.Contains(word, "-") {
		symbols = strings.Split(word, "-")
	}
	for _, symbol := range symbols {
		color, ok := b.colorOf(symbol)
		if !ok {
			return nil, false
		}
		colors = append(colors, color)
	}
	return colors, true
}

// colorOf reads a whole name, a letter or a digit.
func (b realBoard) colorOf(symbol string) (mastermind.Color, bool) {
	symbol = text.Fold(symbol)
	for i, name := range b.names {
		if symbol == text.Fold(name) || symbol == text.Fold(b.letters[i]) || symbol == strconv.Itoa(i+1) {
			return mastermind.Color(i), true
		}
	}
	return 0, false
}

// spelt returns a code in the board's letters.
func (b realBoard) spelt(code mastermind.Code) string {
	var row strings.Builder
	for i := range code.Len() {
		row.WriteString(b.letters[code.At(i)])
	}
	return row.String()
}
