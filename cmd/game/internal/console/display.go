package console

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// display is what a terminal cannot show. Its zero value shows everything.
type display struct {
	dumb       bool // no escape sequence
	noColor    bool
	old        bool // 8 colours, and a font of a few hundred characters
	asciiMarks bool
	asciiText  bool // no accent either
}

func detectDisplay(getenv func(string) string) display {
	name := getenv("TERM")
	family, _, _ := strings.Cut(name, "-")
	family = strings.TrimRight(family, "0123456789")
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))

	d := display{dumb: name == "dumb", noColor: getenv("NO_COLOR") != ""}
	d.old = slices.Contains([]string{"linux", "vt", "ansi", "cons", "sun", "wsvt", "pcvt"}, family)
	d.asciiMarks = d.old && !strings.Contains(locale, "utf-8") && !strings.Contains(locale, "utf8")
	d.asciiText = d.asciiMarks && family != "linux" // which decodes UTF-8 whatever the locale
	return d
}

// Glyph returns a drawing, or its simple twin on a terminal whose font is small,
// such as the Linux console. Marks in ordinary text are replaced without it.
func (c *Console) Glyph(rich, simple string) string {
	if c.display.old {
		return simple
	}
	return rich
}

// consoleFont holds the marks that the Linux console's fonts have.
const consoleFont = "«»·±°×─│┌┐└┘├┤┬┴┼█░▒■←→↑↓"

// Each mark of a group is replaced by the group's ASCII twin.
var asciiTwins = [...]struct{ marks, twin string }{
	{"«»“”", `"`}, {"‘’", "'"}, {"·–—−‑─━", "-"}, {"…", "..."}, {"│┃", "|"}, {"┌┐└┘├┤┬┴┼", "+"},
	{"●•★◆⬤", "*"}, {"○◯☆◇°", "o"}, {"█■▇▆▓▉▊▋", "#"}, {"▄▅▃▂▁", ","}, {"▀", "'"}, {"░▒▌▍▎▏", ":"},
	{"→▶►▸›", ">"}, {"←◀◄◂‹", "<"}, {"↑▲", "^"}, {"↓▼", "v"}, {"×✗", "x"}, {"✓", "v"},
	{"±", "+/-"}, {"∓", "-/+"}, {"⩲", "+="}, {"⩱", "=+"}, {"∞", "~"}, {"≤", "<="}, {"≥", ">="}, {"½", "1/2"},
	{"\u00a0\u202f", " "}, {"œ", "oe"}, {"Œ", "OE"},
}

// spell replaces the characters that the display lacks.
func (d display) spell(s string) string {
	if !d.old {
		return s
	}
	var spelled strings.Builder
	for _, r := range s {
		spelled.WriteString(d.spellRune(r))
	}
	return spelled.String()
}

func (d display) spellRune(r rune) string {
	if r < utf8.RuneSelf || !d.asciiMarks && strings.ContainsRune(consoleFont, r) {
		return string(r)
	}
	for _, group := range asciiTwins {
		if strings.ContainsRune(group.marks, r) {
			return group.twin
		}
	}
	base, _ := utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	switch {
	case !d.asciiText:
		return string(r)
	case unicode.Is(unicode.Mn, r):
		return ""
	case base < utf8.RuneSelf:
		return string(base)
	}
	return "?"
}
