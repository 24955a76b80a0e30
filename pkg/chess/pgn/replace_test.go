package pgn_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.com/game/pkg/chess/pgn"
)

func TestReplaceChangesOneGameAlone(t *testing.T) {
	for _, c := range []struct {
		encoding      encoding.Encoding
		name, lineEnd string
	}{
		{unicode.UTF8, "Réti 🏆", "\n"}, {unicode.UTF8BOM, "Réti", "\r\n"},
		{charmap.Windows1252, "Réti", "\r"}, {charmap.Windows1251, "Таль", "\r\n"},
		{unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Réti 🏆", "\r\n"},
		{unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "Réti", "\n"},
		{utf32.UTF32(utf32.BigEndian, utf32.UseBOM), "Réti 🏆", "\n"},
	} {
		g := &pgn.Game{Tags: []pgn.Tag{{Name: "White", Value: c.name}}}
		written := strings.TrimSpace(export(t, g))
		file := func(first, third, end string) string {
			long := "[White \"" + c.name + "\"]\n1.e5?? {" + strings.Repeat(c.name, 20_000) + "} 1-0" // past the window
			return encode(t, c.encoding, strings.ReplaceAll("Title\n\n"+first+"\n\n"+long+"\n\n\n"+third+"\n\n1.c4  *"+end, "\n", c.lineEnd))
		}
		const first, third = "1.e4 *", "{a}\n[Event \"x\"] 1.d4 1-0\n{b}"
		for n, want := range map[int]string{1: file(written, third, ""), 3: file(first, written, ""), 5: file(first, third, "\n\n"+written+"\n")} {
			var out strings.Builder
			src := strings.NewReader(file(first, third, ""))
			err := pgn.Replace(&out, src, n, g)
			if e, ok := errors.AsType[*pgn.Error](err); ok && e.Problem == pgn.NoSuchGame && n == 5 {
				err = pgn.Append(&out, src, g)
			}
			if err != nil || out.String() != want {
				t.Errorf("%v, game %d: %d bytes for %d, %v", c.encoding, n, out.Len(), len(want), err)
			}
		}
	}
}

func TestReplaceRefusesWhatTheEncodingCannotHold(t *testing.T) {
	var out strings.Builder
	err := pgn.Replace(&out, strings.NewReader("1. e4 {d\xe9j\xe0} *"), 1, &pgn.Game{Comment: "é ♞"})
	if e, ok := errors.AsType[*pgn.Error](err); !ok || e.Problem != pgn.Unencodable || e.Text != "♞" || out.Len() > 0 {
		t.Error(err, out.String())
	}
}
