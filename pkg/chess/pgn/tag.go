package pgn

import (
	"bytes"
	"unicode/utf8"

	"example.com/game/pkg/chess/internal/typography"
)

func isLetter(c int) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func inTagName(c int) bool { return isLetter(c) || isDigit(c) || c == '_' || c == '-' }

// foldedAt returns the ASCII look-alike of the character i places ahead, and
// the place after it.
func (l *lexer) foldedAt(i int) (r rune, next int) {
	r, size := l.runeAt(i)
	return typography.Fold(r), i + size
}

// pastSpaces returns the first place from i that is not a space.
func (l *lexer) pastSpaces(i int) int {
	for {
		r, next := l.foldedAt(i)
		if r != ' ' && r != '\t' {
			return i
		}
		i = next
	}
}

// tagName returns where the name after a bracket starts and ends.
func (l *lexer) tagName() (start, end int) {
	start = l.pastSpaces(1)
	for end = start; inTagName(l.at(end)); {
		end++
	}
	return start, end
}

// startsTag reports whether a bracket, a name and a quote come next.
func (l *lexer) startsTag() bool {
	if l.at(0) != '[' {
		return false
	}
	start, end := l.tagName()
	quote, _ := l.foldedAt(l.pastSpaces(end))
	return end > start && quote == '"'
}

// readTag reads [Name "value"]. A bad tag takes the rest of its line with it.
func (l *lexer) readTag() {
	start, end := l.tagName()
	quote, value := l.foldedAt(l.pastSpaces(end))
	size := 0
	if end > start && (quote == '"' || quote == '\'') {
		size = l.readValue(quote, value)
	}
	if size > 0 {
		l.kind, l.tag = tagToken, Tag{string(l.rest()[start:end]), decode(l.text)}
		l.skip(size)
		return
	}
	l.kind, l.problem, l.text = badToken, BadTag, l.text[:0]
	l.readLine()
	switch {
	case len(l.text) > MaxTagSize:
		l.problem = TagTooLong
	case end == start && len(l.text) > 1 && (l.text[1] == '%' || l.text[1] == '#'):
		l.problem = Unexpected // a command that has lost its braces
	}
	l.text = bytes.TrimSpace(l.text[:min(len(l.text), 2*maxWord)])
}

// readValue puts the value that starts at place i in text, and returns the size
// of the whole tag, or 0. The value ends at a quote that a bracket follows,
// because many programs leave inner quotes unescaped.
func (l *lexer) readValue(quote rune, i int) int {
	for i < MaxTagSize-1 {
		c := l.at(i)
		if endsLine(c) {
			return 0
		}
		if c == '\\' && (l.at(i+1) == '\\' || l.at(i+1) == '"' && (l.at(i+2) != ']' || !endsLine(l.at(i+3)))) {
			l.text = append(l.text, l.rest()[i+1])
			i += 2
			continue
		}
		r, next := rune(c), i+1
		if c >= utf8.RuneSelf {
			r, next = l.foldedAt(i)
		}
		if r == quote {
			if end := l.pastSpaces(next); l.at(end) == ']' {
				return end + 1
			}
		}
		next = l.span(next, &inValue)
		l.text = append(l.text, l.rest()[i:next]...)
		i = next
	}
	return 0
}
