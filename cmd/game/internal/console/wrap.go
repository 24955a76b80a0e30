package console

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// wrap breaks the lines of s that are wider than the screen.
func wrap(s string, width int) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		if columns(line) > width {
			lines[i] = wrapLine(line, width)
		}
	}
	return strings.Join(lines, "\n")
}

func wrapLine(line string, width int) string {
	indent := strings.Repeat(" ", min(hangingIndent(line), width/3))
	var wrapped strings.Builder
	var row []string
	used, blank := -1, true
	for _, word := range unbreakableWords(line) {
		if word != "" && !blank && used+1+columns(word) > width {
			wrapped.WriteString(strings.TrimRight(strings.Join(row, " "), " ") + "\n" + indent)
			row, used = row[:0], len(indent)-1
		}
		row, used, blank = append(row, word), used+1+columns(word), blank && strings.TrimSpace(word) == ""
	}
	return wrapped.String() + strings.Join(row, " ")
}

// hangingIndent returns where a line's text starts: in its second column if it
// has two, else after its own indent and any "1." or "-".
func hangingIndent(line string) int {
	body := strings.TrimLeft(line, " ")
	if _, second, found := strings.Cut(body, "  "); found {
		body = strings.TrimLeft(second, " ")
	} else if bullet, rest, _ := strings.Cut(body, " "); bullet == "-" || strings.TrimLeft(bullet, "0123456789") == "." {
		body = rest
	}
	return columns(line) - columns(body)
}

// unbreakableWords splits a line at the spaces where it may be broken.
func unbreakableWords(line string) []string {
	var words []string
	start, next, previous := 0, 0, ""
	for word := range strings.SplitSeq(line, " ") {
		if next > 0 && !staysWith(previous, word) {
			words, start = append(words, line[start:next-1]), next
		}
		next, previous = next+len(word)+1, word
	}
	return append(words, line[start:])
}

// staysWith keeps French punctuation with its word, and a count with its label.
func staysWith(previous, word string) bool {
	first, _ := utf8.DecodeRuneInString(unpainted(word))
	return word != "" && (strings.ContainsRune(":;?!»", first) || strings.HasSuffix(previous, "«") ||
		unicode.IsDigit(first) && strings.HasSuffix(unpainted(previous), ":"))
}
