package pgn

import (
	"html"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"example.com/game/pkg/chess/internal/typography"
)

const (
	window = 64 << 10 // how far ahead a source can look
	eof    = -1
)

// source is a window on a stream. It reads only when asked for a byte that it
// does not have, so that a game arriving on a pipe is handed over at once.
type source struct {
	r   io.Reader
	buf []byte
	pos int // what comes before it in buf is consumed
	err error

	filled   bool             // the last read filled the buffer, so the next should not wait
	codePage *charmap.Charmap // if the caller has named one
	unit     int              // bytes in a code unit of the file: 2 or 4, or 0 if buf holds its own bytes
	mark     int              // a place in buf, at or before pos
	base     int64            // where mark is in the file
}

// at returns the byte i places ahead, or eof.
func (s *source) at(i int) int {
	if s.pos+i < len(s.buf) {
		return int(s.buf[s.pos+i])
	}
	return s.fill(i)
}

// rest returns the bytes that have been read and not consumed.
func (s *source) rest() []byte { return s.buf[s.pos:] }

func (s *source) skip(n int) { s.pos += n }

func (s *source) fill(i int) int {
	if s.err != nil || i >= window {
		return eof
	}
	if s.buf == nil {
		s.buf = make([]byte, 0, 2*window)
	}
	if s.pos > window {
		s.base, s.mark = s.offset(), 0
		s.buf, s.pos = append(s.buf[:0], s.rest()...), 0
	}
	for idle := 0; len(s.rest()) <= i && s.err == nil; {
		var n int
		n, s.err = s.r.Read(s.buf[len(s.buf):cap(s.buf)])
		s.buf = s.buf[:len(s.buf)+n]
		s.filled = len(s.buf) == cap(s.buf)
		if n > 0 {
			idle = 0
		} else if idle++; idle == 100 {
			s.err = io.ErrNoProgress
		}
	}
	return s.at(i)
}

// span returns the place after the bytes of a class that start at place i. It
// stops where the stream would have to be read.
func (s *source) span(i int, class *[256]bool) int {
	rest := s.rest()
	for i < len(rest) && class[rest[i]] {
		i++
	}
	return i
}

// arrived reports whether the byte i places ahead can be had without waiting.
func (s *source) arrived(i int) bool { return s.pos+i < len(s.buf) || s.filled || s.err != nil }

// offset returns how many bytes of the file are consumed.
func (s *source) offset() int64 {
	if s.unit != 0 {
		s.countWide()
	}
	return s.base + int64(s.pos-s.mark)
}

// countWide moves the mark up to pos, in a file of UTF-16 or UTF-32.
func (s *source) countWide() {
	for _, c := range s.buf[s.mark:s.pos] {
		if c >= 0xF0 { // two units of UTF-16, or one of UTF-32
			s.base += 4
		} else if utf8.RuneStart(c) {
			s.base += int64(s.unit)
		}
	}
	s.mark = s.pos
}

// has reports whether a lower-case text comes i places ahead, in either case.
func (s *source) has(i int, text string) bool {
	for j := range len(text) {
		if c := s.at(i + j); c != int(text[j]) && (!isLetter(c) || c|0x20 != int(text[j])) {
			return false
		}
	}
	return true
}

// runeAt returns the character i places ahead, which may be an HTML entity. What
// is not UTF-8 is taken for Windows-1252, which extends the standard's Latin-1.
func (s *source) runeAt(i int) (r rune, size int) {
	c := s.at(i)
	switch {
	case c == '&':
		return s.entityAt(i)
	case c < utf8.RuneSelf:
		return rune(c), 1
	case s.codePage != nil:
		return s.codePage.DecodeByte(byte(c)), 1
	}
	for n := 1; !utf8.FullRune(s.rest()[i:]) && s.at(i+n) != eof; {
		n++
	}
	if r, size = utf8.DecodeRune(s.rest()[i:]); size > 1 {
		return r, size
	}
	return charmap.Windows1252.DecodeByte(byte(c)), 1
}

func (s *source) entityAt(i int) (r rune, size int) {
	const longest = len("&thinsp;") + 2
	for size = 1; size < longest && (inTagName(s.at(i+size)) || s.at(i+size) == '#'); {
		size++
	}
	if s.at(i+size) == ';' {
		if text := []rune(html.UnescapeString(string(s.rest()[i : i+size+1]))); len(text) == 1 {
			return text[0], size + 1
		}
	}
	return '&', 1
}

// foldedAt returns the ASCII look-alike of the character i places ahead, and
// the place after it.
func (s *source) foldedAt(i int) (r rune, next int) {
	if c := s.at(i); c < utf8.RuneSelf && c != '&' {
		return rune(c), i + 1
	}
	r, size := s.runeAt(i)
	return typography.Fold(r), i + size
}

// pastSpaces returns the first place from i that is not a space.
func (s *source) pastSpaces(i int) int {
	for {
		r, next := s.foldedAt(i)
		if r != ' ' && r != '\t' {
			return i
		}
		i = next
	}
}
