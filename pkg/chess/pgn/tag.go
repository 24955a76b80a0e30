package pgn

import (
	"bytes"
	"html"
	"strings"
)

func isLetter(c int) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func inTagName(c int) bool { return isLetter(c) || isDigit(c) || c == '_' || c == '-' }

func isTagName(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !inTagName(int(r)) })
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
	quote := l.pastSpaces(end)
	l.text = append(l.text, l.rest()[start:end]...)
	if size := l.readValue(quote); end > start && size > 0 {
		both := string(l.text) // one allocation for the two
		l.kind, l.tag = tagToken, Tag{both[:end-start], both[end-start:]}
		if l.at(quote) == '&' {
			l.tag.Value = html.UnescapeString(l.tag.Value)
		}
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
	l.text = bytes.TrimSpace(l.text[:min(len(l.text), maxExcerpt)])
}

// readValue adds the value whose quote is at place i to the text, and returns the
// size of the whole tag, or 0. The value ends at a quote that a bracket follows,
// because many programs leave inner quotes unescaped.
func (l *lexer) readValue(i int) int {
	plain := l.at(i) == '"'
	quote, i := l.foldedAt(i)
	if quote != '"' && quote != '\'' {
		return 0
	}
	for i < 2*MaxTagSize { // every byte may be escaped
		c := l.at(i)
		if endsLine(c) {
			return 0
		}
		if c == '\\' && (l.at(i+1) == '\\' || l.at(i+1) == '"' && (l.at(i+2) != ']' || !endsLine(l.at(i+3)))) {
			l.text = append(l.text, l.rest()[i+1])
			i += 2
			continue
		}
		r, next := l.foldedAt(i)
		if r == quote {
			// A curly quote closes a plain one only at the end of the line.
			if end := l.pastSpaces(next); l.at(end) == ']' && (!plain || c == '"' || endsLine(l.at(l.pastSpaces(end+1)))) {
				return end + 1
			}
		}
		next = l.span(next, &inValue)
		l.text = append(l.text, l.rest()[i:next]...)
		i = next
	}
	return 0
}
