package pgn

import (
	"strings"

	"example.com/game/pkg/chess/internal/epd"
)

// ReadsEPD reports, after the first read, whether the stream is a list of
// positions: a line of EPD or a FEN for each game.
func (r *Reader) ReadsEPD() bool { return r.epd }

// startsEPD reports whether the first line of the stream, past any title, is a
// position. One that tags follow is only the heading of a game.
func (s *source) startsEPD() bool {
	const mostLines = 100
	found := false
	for i, lines := 0, 0; lines < mostLines && (lines == 0 || found || s.arrived(i)) && s.at(i) != eof; lines++ {
		for r, next := s.foldedAt(i); r == ' ' || r == '\t'; r, next = s.foldedAt(i) {
			i = next
		}
		if c := s.at(i); c == '[' || c == '{' {
			return false
		}
		start := i
		for !endsLine(s.at(i)) && i-start < 4*maxExcerpt {
			i++
		}
		switch line := string(s.rest()[start:i]); {
		case line == "" || isEPDComment(line):
		case found:
			return true
		case isEPDLine(line):
			found = true
		case strings.HasPrefix(line, "1."):
			return false
		}
		for !endsLine(s.at(i)) {
			i++
		}
		i++
	}
	return found
}

func isEPDComment(line string) bool {
	return strings.IndexByte("#;%", line[0]) >= 0 || strings.HasPrefix(line, "//")
}

// isEPDLine reports whether a line starts like a FEN, be it a bad one.
func isEPDLine(line string) bool {
	board, _, _ := strings.Cut(strings.TrimLeft(line, `"`), " ")
	board, _, _ = strings.Cut(board, "\t")
	return strings.Count(board, "/") >= 5 && !strings.ContainsAny(board, ".:") && !strings.HasPrefix(board, "/")
}

// scanEPD reads the next position into r.game. The operation id becomes the tag
// Event, c0 to c9 become the comment, and any other becomes a tag of its name.
func (r *Reader) scanEPD() {
	l, g := &r.lex, &r.game
	line := r.nextEPDLine()
	if g.found = line != ""; !g.found {
		return
	}
	fen, operations := epd.Split(line)
	r.addTag(Tag{"FEN", fen})
	for _, op := range operations {
		switch {
		case op.Code == "id":
			r.addTag(Tag{"Event", op.Operand})
		case len(op.Code) == 2 && op.Code[0] == 'c' && isDigit(int(op.Code[1])):
			l.text = append(l.text[:0], op.Operand...)
			r.keepToken(commentToken, false)
		case isLetter(int(op.Code[0])) && isTagName(op.Code) && standardIndex(op.Code) < 0:
			r.addTag(Tag{op.Code, op.Operand})
		}
	}
	g.inTags = g.err != nil
}

// nextEPDLine takes the next position, and returns "" at the end of the stream.
func (r *Reader) nextEPDLine() string {
	l := &r.lex
	for {
		l.skip(l.pastSpaces(0))
		if c := l.at(0); c == eof {
			l.kind, r.pending = endToken, true
			return ""
		} else if endsLine(c) {
			l.endLine()
			continue
		}
		l.kind, l.tokenLine, l.start, l.text = tagToken, l.line, l.offset(), l.text[:0]
		l.readLine()
		switch line := string(l.text); {
		case isEPDLine(line):
			r.take()
			return line
		case !isEPDComment(line):
			r.game.prose.note(l.line, l.text)
		}
	}
}
