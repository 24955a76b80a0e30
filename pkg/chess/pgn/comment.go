package pgn

import "strings"

// readComment reads from a brace to its closing one. The standard ends a comment
// at the first }, but some programs nest braces or escape them: such a } is kept
// when a later one would otherwise close nothing.
func (l *lexer) readComment() {
	l.skip(1)
	inner, closes := 0, false
	for {
		switch c := l.at(0); {
		case c == '}' && (inner == 0 || !l.unmatchedBraceAfter(0)):
			l.skip(1)
			l.kind, l.lineStart = commentToken, false
			return
		case c == '}':
			inner--
		case c == '{':
			inner++
		case c == '\\' && (l.at(1) == '{' || l.at(1) == '}' && l.unmatchedBraceAfter(1)):
			l.skip(1)
		case endsLine(c):
			if c != eof {
				l.endLine()
				l.text = append(l.text[:min(len(l.text), MaxText)], '\n')
				// A lost } must not swallow the next game, but a comment may quote a tag.
				if closes || !l.startsTag() {
					continue
				}
				if closes = l.closesComment(); closes {
					continue
				}
			}
			l.kind, l.problem, l.text = badToken, UnclosedComment, l.text[:0]
			return
		}
		l.keep(l.span(1, &inComment))
	}
}

// unmatchedBraceAfter reports whether, between place i and the next game, a } closes
// nothing. Its searches together stay in proportion to the file.
func (l *lexer) unmatchedBraceAfter(i int) bool {
	for depth := 0; l.lookedAhead < 64*(window+l.start); l.lookedAhead++ {
		i++
		switch c := l.at(i); {
		case c == eof, endsLine(c) && l.at(i+1) == '[' && isLetter(l.at(i+2)):
			return false
		case c == '\\' && (l.at(i+1) == '{' || l.at(i+1) == '}' && depth > 0):
			i++
		case c == '{':
			depth++
		case c == '}' && depth == 0:
			return true
		case c == '}':
			depth--
		}
	}
	return false
}

// closesComment reports whether the next brace is a closing one.
func (l *lexer) closesComment() bool {
	for i := 0; ; i++ {
		if c := l.at(i); c == '{' || c == '}' || c == eof {
			return c == '}'
		}
	}
}

// commentFollows reports whether a comment comes next that belongs to the game
// just ended: no blank line comes before it, or no game after it. It does not wait
// for a line that has not arrived.
func (l *lexer) commentFollows() bool {
	lines := 0
	for i := 0; lines == 0 || l.arrived(i); i++ {
		switch c := l.at(i); {
		case c == '{' || c == ';':
			return lines < 2 || l.onlyCommentsFrom(i)
		case c == '\n' && i > 0 && l.at(i-1) == '\r':
		case c == '\n' || c == '\r':
			lines++
		case c == eof || c > ' ':
			return false
		}
	}
	return false
}

func (l *lexer) onlyCommentsFrom(i int) bool {
	for depth, restOfLine := 0, false; ; i++ {
		switch c := l.at(i); {
		case c == eof:
			return depth == 0 && i < window
		case restOfLine:
			restOfLine = !endsLine(c)
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case depth == 0 && c == ';':
			restOfLine = true
		case depth == 0 && c > ' ':
			return false
		}
	}
}

// What separates the parts of a comment: see [Move].
const (
	paragraphBreak = "\n\n"
	variationMark  = "\f"
)

// commentBuilder joins comments, with single spaces between their words and a
// blank line between their paragraphs.
type commentBuilder struct {
	strings.Builder
	variations int // the marks written so far
}

// add appends a comment that comes after some of its move's variations.
func (b *commentBuilder) add(text string, variations int) {
	blank, started := false, false
	for line := range strings.Lines(text) {
		empty := true
		for word := range strings.FieldsSeq(line) {
			switch {
			case b.variations < variations:
				b.WriteString(strings.Repeat(variationMark, variations-b.variations))
				b.variations = variations
			case b.Len() == 0:
				b.Grow(len(text))
			case blank && started:
				b.WriteString(paragraphBreak)
			default:
				b.WriteByte(' ')
			}
			b.WriteString(word)
			blank, empty, started = false, false, true
		}
		blank = empty
	}
}

// take returns the comment, and empties the builder.
func (b *commentBuilder) take() string {
	text := b.String()
	*b = commentBuilder{}
	return text
}

// oneLine returns a text with single spaces between its words.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
