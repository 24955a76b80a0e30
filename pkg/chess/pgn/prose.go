package pgn

import (
	"bytes"
	"io"
	"slices"
	"strings"
)

// What surrounds a game that was copied from a page, a forum or a bulletin.

// forumTags lists the BBCode that wraps games.
var forumTags = [...]string{"pgn", "code", "quote", "pre", "spoiler", "center", "b", "i"}

// markup returns the size of the HTML tag, BBCode tag or Markdown fence that is
// i places ahead, or 0, and how many line breaks it shows as: two around a block.
func (l *lexer) markup(i int) (size, lines int) {
	open := l.at(i)
	if open == '`' {
		for size = 1; l.at(i+size) == '`'; {
			size++
		}
		if l.has(i+size, "pgn") {
			size += len("pgn")
		}
		return size, 2
	}
	if open != '<' && open != '[' {
		return 0, 0
	}
	name := i + 1
	if c := l.at(name); c == '/' || c == '!' && open == '<' {
		name++
	}
	if open == '[' && l.quoteAfterName(name) {
		return 0, 0
	}
	named := func(tag string) bool { return l.has(name, tag) && !inTagName(l.at(name+len(tag))) }
	switch {
	case open == '[' && !slices.ContainsFunc(forumTags[:], named):
		return 0, 0
	case open == '[' && (named("pgn") || named("code")):
		return l.sizeUpTo(i, ']'), 2
	case open == '[':
		return l.sizeUpTo(i, ']'), 0
	case !isLetter(l.at(name)) && !l.has(i, "<!--"):
		return 0, 0
	case named("br"):
		lines = 1
	}
	return l.sizeUpTo(i, '>'), lines
}

func (l *lexer) quoteAfterName(i int) bool {
	for inTagName(l.at(i)) {
		i++
	}
	r, _ := l.foldedAt(l.pastSpaces(i))
	return r == '"' || r == '\''
}

// sizeUpTo returns the size of the text from place i to a closing byte soon after
// on the same line, or 0.
func (l *lexer) sizeUpTo(i, closing int) int {
	for size := 1; size < 512 && !endsLine(l.at(i+size)) && l.at(i+size) != l.at(i); size++ {
		if l.at(i+size) == closing {
			return size + 1
		}
	}
	return 0
}

// lineKind is what the rest of a line looks like.
type lineKind uint8

const (
	emptyLine lineKind = iota // or a tag or a comment comes first
	movesLine                 // a move comes first, be it a bad one
	signsLine                 // only glyphs, results and the like
	proseLine
)

// lineAhead says what the rest of the line looks like, and consumes nothing.
func (l *lexer) lineAhead() lineKind {
	size := 0
	for size < 4*maxExcerpt && !endsLine(l.at(size)) && l.at(size) != '{' {
		size++
	}
	text := bytes.TrimSpace(l.rest()[:size])
	if len(text) >= 3 && text[0] == text[1] && text[1] == text[2] && strings.IndexByte("-=*#_~+", text[0]) >= 0 {
		return proseLine // a rule
	}
	ahead := lexer{source: source{buf: text, err: io.EOF, codePage: l.codePage}, text: l.text[len(l.text):]}
	found, numbered, words := emptyLine, false, 0
	for {
		c := ahead.skipSpace()
		if c == '[' || c == ';' || c == eof || ahead.afterGap {
			if numbered && found != proseLine {
				return movesLine
			}
			return found
		}
		ahead.text = ahead.text[:0]
		ahead.read(c)
		switch {
		case ahead.kind == moveToken:
			return movesLine
		case words > 0:
			return proseLine
		case ahead.kind != junkToken:
			found, numbered = signsLine, ahead.kind == numberToken && bytes.HasSuffix(ahead.text, []byte("."))
		case !numbered:
			return proseLine
		case len(ahead.text) < len("Round") || bytes.ContainsAny(ahead.text, "0123456789"):
			return movesLine
		default: // "1. Round" is a heading, and "1. Oops e5" a bad game
			found, words = proseLine, 1
		}
	}
}

// atRemarkedResult reports whether a line of a game is its result and a remark, as
// in "1-0 ff" or "0-1 (did not show)", rather than a heading that opens with a score.
func (l *lexer) atRemarkedResult(c int) bool {
	if l.betweenGames || c != '0' && c != '1' {
		return false
	}
	size := 0
	for size < 4*maxExcerpt && !endsLine(l.at(size)) {
		size++
	}
	words := strings.Fields(string(l.rest()[:size]))
	if result, plain := plainResult(spell(words[0])); len(words) < 2 || !plain || result == Unfinished {
		return false
	}
	return len(words) == 2 || words[1][0] == '(' || isRemark(words[1])
}

// readProse reads up to the end of the line, or to a game that starts on it.
func (l *lexer) readProse() {
	l.kind = proseToken
	for {
		l.keep(1)
		size, _ := l.markup(0)
		if endsLine(l.at(0)) || size > 0 || l.startsTag() || l.startsMoves() {
			return
		}
	}
}

// startsMoves reports whether " 1." and a move come next, and not merely in the
// title of a game whose tags are on the next line. A title has no result.
func (l *lexer) startsMoves() bool {
	if !l.has(0, " 1.") || l.lineAhead() != movesLine {
		return false
	}
	i := 0
	for !endsLine(l.at(i)) && i < 4*maxExcerpt {
		i++
	}
	words := strings.Fields(string(l.rest()[:i]))
	if _, endsInResult := plainResult(spell(words[len(words)-1])); endsInResult {
		return true
	}
	for l.at(i) != eof && l.at(i) <= ' ' {
		i++
	}
	return l.at(i) != '['
}

// isRemark reports whether a word is one that books print among the moves.
func isRemark(word string) bool {
	switch strings.ToLower(strings.TrimRight(word, ".!")) {
	case "white", "black", "resigns", "resigned", "draw", "drawn", "agreed", "mate", "checkmate", "stalemate", "check",
		"abandon", "abandonne", "nulle", "mat", "pat", "échec", "aufgegeben", "remis", "matt", "patt", "etc", "forfeit", "forfait":
		return true
	}
	return false
}
