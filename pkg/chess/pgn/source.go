package pgn

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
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
		s.buf, s.pos = append(s.buf[:0], s.rest()...), 0
	}
	for idle := 0; len(s.rest()) <= i && s.err == nil; {
		var n int
		n, s.err = s.r.Read(s.buf[len(s.buf):cap(s.buf)])
		s.buf = s.buf[:len(s.buf)+n]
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

// runeAt returns the character i places ahead. What is not UTF-8 is taken for
// Windows-1252, which extends the Latin-1 of the standard.
func (s *source) runeAt(i int) (r rune, size int) {
	c := s.at(i)
	if c < utf8.RuneSelf {
		return rune(c), 1
	}
	for n := 1; !utf8.FullRune(s.rest()[i:]) && s.at(i+n) != eof; {
		n++
	}
	if r, size = utf8.DecodeRune(s.rest()[i:]); size > 1 {
		return r, size
	}
	return charmap.Windows1252.DecodeByte(byte(c)), 1
}

// decode returns the text of a tag or a comment as UTF-8.
func decode(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	var b strings.Builder
	for _, c := range text {
		b.WriteRune(charmap.Windows1252.DecodeByte(c))
	}
	return b.String()
}

// archives lists how gzip, zip, zstd, bzip2, xz and 7z files start.
var archives = [...]string{"\x1f\x8b", "PK\x03\x04", "\x28\xb5\x2f\xfd", "BZh", "\xfd7zX", "7z\xbc\xaf"}

// sniff looks at the first bytes and converts UTF-16 and UTF-32 to UTF-8. It
// reports whether the stream can be text.
func (s *source) sniff() bool {
	s.at(3)
	head := string(s.rest()[:min(4, len(s.rest()))])
	var decoder transform.Transformer
	switch {
	case head == "\xff\xfe\x00\x00", head == "\x00\x00\xfe\xff":
		decoder = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder()
	case strings.HasPrefix(head, "\xff\xfe"), strings.HasPrefix(head, "\xfe\xff"), len(head) == 4 && head[0] != 0 && head[1]|head[3] == 0:
		decoder = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case len(head) == 4 && head[1] != 0 && head[0]|head[2] == 0:
		decoder = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	default:
		return !strings.Contains(head, "\x00") &&
			!slices.ContainsFunc(archives[:], func(magic string) bool { return strings.HasPrefix(head, magic) })
	}
	whole := io.MultiReader(bytes.NewReader(s.rest()), s.r)
	*s = source{r: transform.NewReader(whole, decoder)}
	return true
}
