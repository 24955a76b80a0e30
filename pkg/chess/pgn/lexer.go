package pgn

import (
	"strings"
	"unicode/utf8"

	"example.com/game/pkg/chess/internal/typography"
)

type kind uint8

const (
	endToken     kind = iota
	tagToken          // tag
	wordToken         // text: a move, a glyph or junk
	numberToken       // text: a move number, with its dots
	resultToken       // result
	commentToken      // text, as in the file
	openToken
	closeToken
	badToken // problem and text
)

// lexer holds one token at a time, in buffers that it reuses.
type lexer struct {
	source
	line      int
	lineStart bool // nothing has been read on this line

	kind      kind
	tokenLine int
	afterGap  bool // a blank line comes before the token
	figurine  bool // the word starts with one, which says nothing of its language
	text      []byte
	tag       Tag
	result    Result
	problem   Problem
}

// maxWord is how much of a word is kept: more than any move needs.
const maxWord = 32

// Classes of bytes that need no second look in a word, a comment or a tag.
var (
	inWord    = asciiExcept(" {}()[];$*,")
	inComment = asciiExcept("}")
	inValue   = asciiExcept(`"'\`)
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
	before := l.line
	c := l.skipSpace()
	l.tokenLine, l.afterGap, l.lineStart, l.text = l.line, l.line > before+1, false, l.text[:0]
	switch c {
	case eof:
		l.kind = endToken
	case '[':
		l.readTag()
	case '{':
		l.readComment()
	case ';':
		l.skip(1)
		l.kind = commentToken
		l.readLine()
	case '(':
		l.skip(1)
		l.kind = openToken
	case ')':
		l.skip(1)
		l.kind = closeToken
	case '*':
		l.skip(1)
		l.kind, l.result = resultToken, Unfinished
	default:
		l.readWord()
	}
}

// skipSpace passes over all that means nothing, and returns the next byte.
func (l *lexer) skipSpace() int {
	for {
		switch c := l.at(0); {
		case c > '.' && c < utf8.RuneSelf:
			return c
		case c == '\n' || c == '\r':
			l.endLine()
		case c == '%' && l.lineStart:
			l.readLine()
		case c == eof:
			return c
		case c <= ' ' || c == '.' || c == ',':
			l.skip(1)
			l.lineStart = false
		case c < utf8.RuneSelf:
			return c
		default:
			r, size := l.runeAt(0)
			if r = typography.Fold(r); r != ' ' && r != '.' {
				return c
			}
			l.skip(size)
		}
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

func (l *lexer) readComment() {
	l.skip(1)
	closes := false
	for c := l.at(0); c != '}'; c = l.at(0) {
		switch c {
		case '\n', '\r':
			l.endLine()
			l.text = append(l.text[:min(len(l.text), MaxText)], ' ')
			if closes || !l.startsTag() {
				continue
			}
			// A lost } must not swallow the next game, but a comment may quote a tag.
			if closes = l.closesComment(); closes {
				continue
			}
			fallthrough
		case eof:
			l.kind, l.problem, l.text = badToken, UnclosedComment, l.text[:0]
			return
		}
		l.keep(l.span(1, &inComment))
	}
	l.skip(1)
	l.kind, l.lineStart = commentToken, false
}

// closesComment reports whether the next brace is a closing one.
func (l *lexer) closesComment() bool {
	for i := 0; ; i++ {
		if c := l.at(i); c == '{' || c == '}' || c == eof {
			return c == '}'
		}
	}
}

// commentFollows reports whether a comment comes next on this line.
func (l *lexer) commentFollows() bool {
	for l.at(0) == ' ' {
		l.skip(1)
	}
	return l.at(0) == '{'
}

func isDigit(c int) bool { return '0' <= c && c <= '9' }

func (l *lexer) readWord() {
	if isDigit(l.at(0)) && l.readNumber() {
		return
	}
	l.kind, l.figurine = wordToken, l.at(0) >= utf8.RuneSelf
	if n := l.span(0, &inWord); 0 < n && n <= maxWord && l.at(n) <= ' ' {
		l.keep(n)
	} else {
		l.readOddWord()
	}
	if c := l.text[0]; c == '0' || c == '1' || c >= utf8.RuneSelf {
		if result, ok := parseResult(string(l.text)); ok {
			l.kind, l.result = resultToken, result
		}
	}
}

// readOddWord reads a word that is not plain ASCII followed by a space.
func (l *lexer) readOddWord() {
	for first := true; ; first = false {
		c, size := l.at(0), 1
		r := rune(c)
		if c >= utf8.RuneSelf {
			r, size = l.runeAt(0)
			r = typography.Fold(r)
		}
		if !first && (c == eof || r < utf8.RuneSelf && !inWord[r] && !l.inPromotion(c)) {
			break
		}
		if len(l.text) < maxWord {
			l.text = utf8.AppendRune(l.text, r)
		}
		l.skip(size)
	}
}

// inPromotion reports whether c is a parenthesis of "e8(Q)".
func (l *lexer) inPromotion(c int) bool {
	if c == '(' {
		return strings.ContainsRune("QRBN", rune(l.at(1))) && l.at(2) == ')'
	}
	return c == ')' && len(l.text) > 2 && l.text[len(l.text)-2] == '('
}

// readNumber reads digits and dots, unless they start a result or castling.
func (l *lexer) readNumber() bool {
	n := 0
	for isDigit(l.at(n)) {
		n++
	}
	if r, _ := l.runeAt(n); r != '.' && strings.ContainsRune("-/:", typography.Fold(r)) {
		return false
	}
	for l.at(n) == '.' {
		n++
	}
	l.kind, l.text = numberToken, append(l.text, l.rest()[:min(n, maxWord)]...)
	l.skip(n)
	return true
}
