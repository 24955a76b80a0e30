package pgn

import "bytes"

// Most of most files is plain tags and plain moves. These loops take them straight
// from the buffer, and leave all else to the lexer, which would read them the same.

var inName = func() (class [256]bool) {
	for c := range class {
		class[c] = inTagName(c)
	}
	return class
}()

// scanPlainTags takes the tags [Name "value"], in ASCII, that each follow on a line
// of their own. They share one string.
func (r *Reader) scanPlainTags() {
	l, g := &r.lex, &r.game
	var ends [32]struct{ name, tag int }
	rest, count, size := l.rest(), 0, 0
	for ; count < len(ends) && g.used.tags+count < MaxTags; count++ {
		i := size + lineEndSize(rest[size:])
		name := l.span(i+1, &inName)
		value := l.span(name+2, &inValue)
		if i == size || value+2 > len(rest) || value >= MaxTagSize/2 || rest[i] != '[' || name == i+1 ||
			string(rest[name:name+2]) != ` "` || string(rest[value:value+2]) != `"]` || string(rest[i+1:name]) == "Event" {
			break
		}
		size = value + 2
		ends[count].name, ends[count].tag = name, size
	}
	text, start := string(rest[:size]), 0
	for _, end := range ends[:count] {
		start += lineEndSize(rest[start:])
		l.line++
		l.tokenLine = l.line
		r.addTag(Tag{text[start+1 : end.name], text[end.name+2 : end.tag-2]})
		start = end.tag
	}
	l.skip(size)
	g.span.End = l.offset()
}

// lineEndSize returns the size of the LF or CRLF that starts a text, or 0.
func lineEndSize(text []byte) int {
	switch {
	case len(text) > 0 && text[0] == '\n':
		return 1
	case bytes.HasPrefix(text, []byte("\r\n")):
		return 2
	}
	return 0
}

// scanPlainMoves takes the moves such as "12. Nf3" that each follow one space or one
// line end, and returns how many.
func (r *Reader) scanPlainMoves() (count int) {
	l, g := &r.lex, &r.game
	rest, size := l.rest(), 0
	for g.err == nil && g.used.moves < MaxMoves {
		start, lines := pastSeparator(rest, size)
		numbered := false
		if dot := start; dot > size && dot < len(rest) && isDigit(int(rest[dot])) {
			for dot < len(rest)-1 && isDigit(int(rest[dot])) {
				dot++
			}
			next, more := pastSeparator(rest, dot+1)
			if rest[dot] != '.' || dot-start > 3 {
				break
			}
			start, lines, numbered = next, lines+more, true
		}
		end := l.span(start, &inWord)
		if start == size || end >= len(rest) || rest[end] > ' ' || end-start < 2 || end-start > maxWord || !isLetter(int(rest[start])) {
			break
		}
		word := rest[start:end]
		moveEnd := moveSize(word)
		if moveEnd == 0 || moveEnd < len(word) && gluedResultSize(word) > 0 || !g.spelling.note(word[:moveEnd]) {
			break
		}
		l.line += lines
		g.tokens = append(g.tokens, token{moveToken, numbered, false, uint8(moveEnd), int32(l.line - g.line), int32(len(g.text)), int32(len(g.text) + len(word))})
		g.text = append(g.text, word...)
		g.used.moves++
		size = end
		count++
	}
	if count > 0 {
		l.skip(size)
		g.span.End = l.offset()
	}
	return count
}

// pastSeparator returns the place after the space or the line end at place i, if
// there is one, and how many lines that ends.
func pastSeparator(text []byte, i int) (next, lines int) {
	if i < len(text) && text[i] == ' ' {
		i++
	}
	if i < len(text) && text[i] < ' ' {
		if size := lineEndSize(text[i:]); size > 0 {
			return i + size, 1
		}
	}
	return i, 0
}
