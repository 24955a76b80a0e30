package pgn

import (
	"strings"
	"unicode/utf8"
)

type kind uint8

const (
	endToken     kind = iota
	tagToken          // tag, its value as in the file
	moveToken         // text: a move up to moveEnd, then its marks
	glyphToken        // text: one glyph or several
	junkToken         // text: any other word
	numberToken       // text: a move number, with its dots
	resultToken       // text
	commentToken      // text, as in the file
	proseToken        // text: a line that is not PGN, such as a heading
	openToken
	closeToken
	badToken // problem and text
)

// lexer holds one token at a time, in buffers that it reuses.
type lexer struct {
	source
	line         int
	lineStart    bool // nothing has been read on this line
	betweenGames bool
	lookedAhead  int64 // bytes searched for a closing brace
	escaped      skipped

	kind      kind
	tokenLine int
	start     int64 // in the file
	afterGap  bool  // a blank line comes before the token
	figurine  bool  // the move starts with one, which says nothing of its language
	moveEnd   int
	text      []byte
	tag       Tag
	problem   Problem
}

// skipped is the first of some lines that were passed over.
type skipped struct {
	line int
	text string
}

const (
	maxWord    = 32 // how much of a word is kept: more than any move needs
	maxExcerpt = 64 // how much of a line is quoted
)

// Classes of bytes that need no second look in a word, a comment or a tag.
var (
	inWord    = asciiExcept(" {}()[];$*,<&`")
	inComment = asciiExcept(`{}\`)
	inValue   = asciiExcept(`"'\&`)
)

// asciiExcept returns the class of the printable ASCII characters, less some.
func asciiExcept(except string) (class [256]bool) {
	for c := ' '; c <= '~'; c++ {
		class[c] = !strings.ContainsRune(except, c)
	}
	return class
}

// next reads the following token.
func (l *lexer) next() {
	c := l.skipSpace()
	l.tokenLine, l.start, l.lineStart, l.text = l.line, l.offset(), false, l.text[:0]
	if (l.afterGap || l.betweenGames) && c != '[' && c != '{' && c != ';' && l.lineAhead() == proseLine && !l.atRemarkedResult(c) {
		l.readProse()
	} else {
		l.read(c)
	}
}

// read reads the token that starts with a byte.
func (l *lexer) read(c int) {
	switch c {
	case eof:
		l.kind = endToken
	case '[':
		l.readBracket()
	case '{':
		l.readComment()
	case ';':
		l.skip(1)
		l.kind = commentToken
		l.readLine()
	case '(':
		if l.has(1, "=)") { // on a score sheet, the offer of a draw
			l.kind = commentToken
			l.keep(len("(=)"))
		} else {
			l.readSign(openToken)
		}
	case ')', ']':
		l.readSign(closeToken)
	case '*':
		l.readSign(resultToken)
	default:
		l.readWord(c)
	}
}

func (l *lexer) readSign(k kind) {
	l.kind = k
	l.keep(1)
}

func (l *lexer) readBracket() {
	switch {
	case l.has(1, "#]"): // a diagram
		l.kind = commentToken
		l.keep(len("[#]"))
	case l.has(1, "]") && !l.betweenGames:
		l.kind = glyphToken
		l.keep(len("[]"))
	case l.startsBookVariation():
		l.readSign(openToken)
	default:
		l.readTag()
	}
}

// startsBookVariation reports whether a move number follows a square bracket.
func (l *lexer) startsBookVariation() bool {
	start := l.pastSpaces(1)
	end := start
	for isDigit(l.at(end)) {
		end++
	}
	r, _ := l.foldedAt(end)
	return end > start && end-start <= 3 && r == '.'
}

// skipSpace passes over all that means nothing, and returns the next byte.
func (l *lexer) skipSpace() int {
	firstLine, breaks := l.line, 0
	for {
		c := l.at(0)
		switch {
		case c == ' ':
			l.skip(1)
			l.lineStart = false
			continue
		case c != eof && inWord[c] && c != '.' && c != '%' && c != '>':
		case c == '\n' || c == '\r':
			l.endLine()
			continue
		case c != eof && l.skipFiller(c, &breaks):
			continue
		}
		l.afterGap = l.line > firstLine+1 || breaks > 1
		return c
	}
}

// skipFiller passes over punctuation, markup or an escaped line, if c starts one.
// It counts the line breaks of HTML.
func (l *lexer) skipFiller(c int, breaks *int) bool {
	if c == '%' && l.lineStart {
		l.text = l.text[:0]
		l.readLine()
		l.escaped.note(l.line, l.text)
		return true
	}
	if size, lines := l.markup(0); size > 0 {
		l.skip(size)
		*breaks += lines
		return true
	}
	r, size := l.foldedAt(0)
	if r > ' ' && r != '.' && r != ',' && (r != '>' || !l.lineStart || l.at(1) == '=') { // > quotes a mail
		return false
	}
	l.skip(size)
	l.lineStart = l.lineStart && (c >= utf8.RuneSelf || c == '>')
	return true
}

func (s *skipped) note(line int, text []byte) {
	if s.line == 0 {
		s.line, s.text = line, string(text[:min(len(text), maxExcerpt)])
	}
}

// endLine consumes LF, CRLF or CR.
func (l *lexer) endLine() {
	if l.at(0) == '\r' && l.at(1) == '\n' {
		l.skip(1)
	}
	l.skip(1)
	l.line++
	l.lineStart = true
}

func endsLine(c int) bool { return c == '\n' || c == '\r' || c == eof }

func isDigit(c int) bool { return '0' <= c && c <= '9' }

func (l *lexer) readLine() {
	for c := l.at(0); !endsLine(c); c = l.at(0) {
		l.keep(1)
	}
}

// keep consumes bytes, and adds them to the text until that is long enough to be
// refused.
func (l *lexer) keep(n int) {
	if len(l.text) <= MaxText {
		l.text = append(l.text, l.rest()[:n]...)
	}
	l.skip(n)
}
