package pgn

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"example.com/game/pkg/chess/internal/typography"
)

// readWord reads a number, a result, a move or a glyph, which starts with c.
func (l *lexer) readWord(c int) {
	if !isLetter(c) && (l.readResult(c) || isDigit(c) && l.readNumber()) {
		return
	}
	l.figurine = false
	if n := l.span(0, &inWord); 0 < n && n <= maxWord && l.at(n) <= ' ' {
		l.keep(n - gluedResultSize(l.rest()[:n]))
	} else {
		l.readOddWord()
	}
	l.kind, l.moveEnd = moveToken, moveSize(l.text)
	if l.moveEnd > 0 {
		return
	}
	switch word := string(l.text); {
	case areGlyphs(word):
		l.kind = glyphToken
	case isRemark(word):
		l.kind = commentToken
	default:
		l.kind = junkToken
	}
}

// gluedResultSize returns the size of a result that follows a move's last mark
// with no space, as in "Qxf7#1-0".
func gluedResultSize(word []byte) int {
	if !isDigit(int(word[len(word)-1])) {
		return 0
	}
	if mark := bytes.LastIndexAny(word, "+#!?"); mark > 0 {
		if result, _ := plainResult(spell(string(word[mark+1:]))); result != Unfinished {
			return len(word) - mark - 1
		}
	}
	return 0
}

// readNumber reads digits and dots, unless they start castling or a null move.
func (l *lexer) readNumber() bool {
	n := 0
	for isDigit(l.at(n)) {
		n++
	}
	if l.at(n) != '.' {
		if r, _ := l.foldedAt(n); r == '-' || r == '/' || r == ':' || n == 4 && l.has(0, "0000") {
			return false
		}
	}
	for l.at(n) == '.' {
		n++
	}
	l.kind, l.text = numberToken, append(l.text, l.rest()[:min(n, maxWord)]...)
	l.skip(n)
	return true
}

func isFigurine(r rune) bool { return '♔' <= r && r <= '♟' }

// readOddWord reads a word that is not plain ASCII followed by a space.
func (l *lexer) readOddWord() {
	for first := true; l.at(0) != eof; first = false {
		c := l.at(0)
		original, size := l.runeAt(0)
		r := fold(original)
		if !first && r < utf8.RuneSelf && !inWord[r] && !l.inPromotion(c) {
			return
		}
		if len(l.text) < maxWord {
			l.text = utf8.AppendRune(l.text, r)
		}
		l.skip(size)
		switch {
		case first && isFigurine(original):
			l.figurine = true
			l.skip(l.pastSpaces(0))
		case first && r >= utf8.RuneSelf && leadsMove(string(r)):
			return
		}
	}
}

// fold is typography.Fold, and knows the Cyrillic letters that pass for Latin.
func fold(r rune) rune {
	switch r {
	case 'а':
		return 'a'
	case 'с':
		return 'c'
	case 'е':
		return 'e'
	case 'х':
		return 'x'
	case 'О':
		return 'O'
	}
	return typography.Fold(r)
}

// inPromotion reports whether c is a parenthesis of "e8(Q)".
func (l *lexer) inPromotion(c int) bool {
	n := len(l.text)
	if c == '(' {
		return n > 1 && promotes(l.text) && isPromotionLetter(l.at(1)) && l.at(2) == ')'
	}
	return c == ')' && n > 2 && l.text[n-2] == '('
}

func isFile(c byte) bool { return 'a' <= c && c <= 'h' }
func isRank(c byte) bool { return '1' <= c && c <= '8' }

func isPromotionLetter(c int) bool {
	return isLetter(c) && strings.IndexByte("qrbndtfcslapk", byte(c|0x20)) >= 0
}

// promotes reports whether a move may be that of a pawn to its last rank.
func promotes(move []byte) bool {
	rank := move[len(move)-1]
	return (rank == '1' || rank == '8') && (isFile(move[0]) || move[0] == 'P')
}

// moveSize returns how much of a word has the shape of a move, without its marks.
func moveSize(word []byte) int {
	size := 0
	for i := min(len(word), len("Ng1-f3")) - 1; i > 0 && size == 0; i-- {
		if isRank(word[i]) && isFile(word[i-1]) {
			size = i + 1
		}
	}
	switch {
	case size == 0:
		return squarelessSize(string(word))
	case !isLetter(int(word[0])) || size > 3 && !isOrigin(word[1:size-2]):
		return 0
	case size < len(word) && promotes(word[:size]):
		return size + promotionSize(word[size:])
	}
	return size
}

func isOrigin(text []byte) bool {
	for _, c := range text {
		if !isFile(c) && !isRank(c) && c != 'x' && c != '-' && c != ':' {
			return false
		}
	}
	return true
}

// promotionSize returns the size of the "=Q", "Q", "/Q" or "(Q)" that starts a text.
func promotionSize(text []byte) int {
	size := 0
	if c := text[0]; c == '=' || c == '/' || c == '(' {
		size++
	}
	if size == len(text) || !isPromotionLetter(int(text[size])) {
		return 0
	}
	if size++; size < len(text) && text[size] == ')' {
		size++
	}
	return size
}

// squarelessSize is moveSize for castling, a null move and "exd" or "ed".
func squarelessSize(word string) int {
	if c := word[0]; c == 'O' || c == 'o' || c == '0' && word != "0000" {
		size := len(word) - len(strings.TrimLeft(word, "Oo0-"))
		size = len(strings.TrimRight(word[:size], "-")) // that dash starts a glyph
		if size < 2 || !areGlyphs(word[size:]) {
			return 0
		}
		return size
	}
	move := strings.TrimRight(word, "+#!?")
	if isNullMove(move) && !strings.HasPrefix(word, "--+") || isShortCapture(move) {
		return len(move)
	}
	return 0
}

func isNullMove(move string) bool {
	return move == "--" || move == "Z0" || move == "0000" || move == "@@@@" || move == "<>" || move == "null"
}

// isShortCapture reports whether a move is a pawn's capture that names no rank.
func isShortCapture(move string) bool {
	if len(move) != 2 && (len(move) != 3 || move[1] != 'x' && move[1] != ':') {
		return false
	}
	from, to := move[0], move[len(move)-1]
	return isFile(from) && isFile(to) && (from == to+1 || to == from+1)
}
