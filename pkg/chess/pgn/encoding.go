package pgn

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Encoding is the way a file stores its text: a form of Unicode, or a code page
// of one byte a character. With the zero Encoding a [Reader] finds out.
type Encoding struct{ name string }

var (
	utf8Text, western, cyrillic = Encoding{"utf-8"}, Encoding{"windows-1252"}, Encoding{"windows-1251"}
	utf16LE, utf16BE            = Encoding{"utf-16le"}, Encoding{"utf-16be"}
)

type codec struct {
	name string
	encoding.Encoding
	unit int // as in source
}

func codecs() []codec {
	return []codec{
		{"utf-8", unicode.UTF8, 0},
		{"utf-16le", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2}, {"utf-16be", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2},
		{"utf-32le", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), 4}, {"utf-32be", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), 4},
		{"windows-1250", charmap.Windows1250, 0}, {"windows-1251", charmap.Windows1251, 0}, {"windows-1252", charmap.Windows1252, 0},
		{"windows-1253", charmap.Windows1253, 0}, {"windows-1254", charmap.Windows1254, 0}, {"windows-1255", charmap.Windows1255, 0},
		{"windows-1256", charmap.Windows1256, 0}, {"windows-1257", charmap.Windows1257, 0}, {"windows-1258", charmap.Windows1258, 0},
		{"iso-8859-2", charmap.ISO8859_2, 0}, {"iso-8859-5", charmap.ISO8859_5, 0}, {"iso-8859-7", charmap.ISO8859_7, 0},
		{"iso-8859-9", charmap.ISO8859_9, 0}, {"iso-8859-15", charmap.ISO8859_15, 0},
		{"koi8-r", charmap.KOI8R, 0}, {"koi8-u", charmap.KOI8U, 0}, {"macintosh", charmap.Macintosh, 0},
		{"cp437", charmap.CodePage437, 0}, {"cp850", charmap.CodePage850, 0}, {"cp852", charmap.CodePage852, 0}, {"cp866", charmap.CodePage866, 0},
	}
}

func (e Encoding) codec() codec {
	all := codecs()
	return all[max(0, slices.IndexFunc(all, func(c codec) bool { return c.name == e.name }))]
}

// Encodings returns those that [ParseEncoding] knows.
func Encodings() (all []Encoding) {
	for _, c := range codecs() {
		all = append(all, Encoding{c.name})
	}
	return all
}

// ParseEncoding reads a name such as "windows-1251", "cp1251", "latin1" or "auto".
func ParseEncoding(name string) (Encoding, error) {
	key := encodingKey(name)
	switch key {
	case "auto":
		return Encoding{}, nil
	case "latin1", "iso88591", "ansi":
		return western, nil
	case "utf16":
		return utf16LE, nil
	case "latin2":
		key = "iso88592"
	case "latin9":
		key = "iso885915"
	case "macroman":
		key = "macintosh"
	}
	for _, e := range Encodings() {
		if encodingKey(e.name) == key {
			return e, nil
		}
	}
	return Encoding{}, fmt.Errorf("pgn: encoding %q is not auto or one of %v", name, Encodings())
}

func encodingKey(name string) string {
	key := squash(name)
	for _, prefix := range [...]string{"windows", "win", "cp", "ibm"} {
		key = strings.TrimPrefix(key, prefix)
	}
	return key
}

// squash returns a name in lower case, without its spaces and dashes.
func squash(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return strings.ContainsRune(" \t-_", r) }), "")
}

// String returns a name such as "windows-1251", or "auto" for the zero Encoding.
func (e Encoding) String() string {
	if e.name == "" {
		return "auto"
	}
	return e.name
}

// headSize is how many bytes of a file show its form of Unicode.
const headSize = 4

// unicodeForm returns the form of Unicode that the first bytes of a file show, or
// the zero Encoding.
func unicodeForm(head []byte) Encoding {
	switch {
	// chardet knows UTF-16 only by its byte order mark. Without one, PGN starts
	// with ASCII, whose other byte is zero.
	case len(head) == headSize && head[0] != 0 && head[1]|head[3] == 0:
		return utf16LE
	case len(head) == headSize && head[1] != 0 && head[0]|head[2] == 0:
		return utf16BE
	case isASCII(string(head)):
		return Encoding{}
	}
	const certain = 100
	best, err := chardet.NewTextDetector().DetectBest(head)
	if err != nil || best.Confidence < certain || !strings.HasPrefix(best.Charset, "UTF") {
		return Encoding{}
	}
	return Encoding{strings.ToLower(best.Charset)}
}

// isBinary reports whether the first bytes of a file hold a zero, or are those of
// gzip, zip, zstd, bzip2, xz or 7z.
func isBinary(head []byte) bool {
	signatures := []string{"\x1f\x8b", "PK\x03\x04", "\x28\xb5\x2f\xfd", "P*M\x18", "BZh", "\xfd7zX", "7z\xbc\xaf"}
	return bytes.IndexByte(head, 0) >= 0 || slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(head, []byte(s)) })
}

// use sets the encoding. UTF-16 and UTF-32 are converted as they are read.
func (s *source) use(e Encoding) {
	c := e.codec()
	if c.unit != 0 {
		whole := io.MultiReader(bytes.NewReader(s.rest()), s.r)
		*s = source{r: transform.NewReader(whole, c.NewDecoder()), unit: c.unit}
	}
	s.codePage, _ = c.Encoding.(*charmap.Charmap)
}
