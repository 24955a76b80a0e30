package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// decoder turns the tags and comments of a game into UTF-8. Unless it is told the
// encoding, it leaves valid UTF-8 alone, since files are often joined, and tells
// Windows-1251 from Windows-1252 by the look of the words. A game often has no
// more text than two names, too little for a statistical detector such as chardet,
// which takes "Таль" for Japanese and "très bien joué" for Hungarian.
type decoder struct {
	given        Encoding
	codePage     *charmap.Charmap // that of given, if it is one
	file         Encoding         // the last that the file has shown
	warned       Encoding
	cyrillicLead int // Cyrillic words less Western ones, in the file so far

	game textSample
}

// textSample is what the text of one game shows.
type textSample struct {
	unicode, legacy bool
	cyrillicLead    int
	first, odd      skipped // the first text that is not UTF-8, and that is not Western
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// sample takes note of a tag's value or a comment.
func (d *decoder) sample(text string, line int) {
	switch {
	case isASCII(text):
	case d.codePage == nil && utf8.ValidString(text):
		d.game.unicode = true
	default:
		d.game.legacy = true
		d.game.first.note(line, []byte(text))
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < utf8.RuneSelf && !unicode.IsLetter(r) }) {
			d.game.addWord(word, line)
		}
	}
}

// addWord takes note of a word in a code page. A Western word has a few accents
// among ASCII letters, and a Russian one has no ASCII letter at all.
func (e *textSample) addWord(word string, line int) {
	var ascii, accented, signs int
	for i := range len(word) {
		switch r := charmap.Windows1252.DecodeByte(word[i]); {
		case r < utf8.RuneSelf:
			ascii++
		case word[i] >= 0xC0:
			accented++
		case r == utf8.RuneError, 0 < i && i < len(word)-1 && !strings.ContainsRune("ŠšŽžŒœ‘’´“”«»–—…·\u00a0\u00ad", r),
			len(word) > 3 && strings.ContainsRune("£¥³¹¼¾©¨", r):
			signs++
		}
	}
	switch {
	case ascii == 0 && accented > 1:
		e.cyrillicLead++
	case ascii > 0 && accented > 0:
		e.cyrillicLead--
	}
	loneLetter := ascii == 0 && accented == 1 && !strings.ContainsAny(inCodePage(word, charmap.Windows1252), "àÀáéÉèÈíóåÅ×")
	if signs > 0 || loneLetter || accented > max(ascii, 1)+1 || ascii == 0 && accented > 1 {
		e.odd.note(line, []byte(word))
	}
}

// choose picks the encoding of the game sampled, and returns a warning if it is
// a guess that has not been reported yet.
func (d *decoder) choose() (w Warning, doubtful bool) {
	e := &d.game
	d.cyrillicLead += e.cyrillicLead
	switch {
	case d.given != Encoding{}:
		d.file, e.odd = d.given, e.first
		doubtful = e.legacy && d.codePage == nil
	case !e.legacy && e.unicode:
		d.file = utf8Text
	case !e.legacy:
	case e.cyrillicLead > 0 || e.cyrillicLead == 0 && d.cyrillicLead > 0:
		d.file, e.odd, doubtful = cyrillic, e.first, true
	default:
		d.file, doubtful = western, e.odd.line > 0
	}
	if !doubtful || d.warned == d.file {
		return w, false
	}
	d.warned = d.file
	return Warning{Doubt: GuessedEncoding, Line: e.odd.line, Text: oneLine(d.decode(e.odd.text)), Encoding: d.file}, true
}

// decode returns a text of the game as UTF-8.
func (d *decoder) decode(text string) string {
	switch {
	case d.codePage != nil && !isASCII(text):
		return inCodePage(text, d.codePage)
	case utf8.ValidString(text):
		return text
	case d.given != Encoding{}:
		return strings.ToValidUTF8(text, string(utf8.RuneError))
	case d.file == cyrillic:
		return inCodePage(text, charmap.Windows1251)
	}
	return inCodePage(text, charmap.Windows1252)
}

// excerpt decodes the start of a text, which may have been cut in a character.
func (d *decoder) excerpt(text string) string {
	for cut := 1; cut < utf8.UTFMax && len(text) >= maxExcerpt && !utf8.ValidString(text); cut++ {
		if start := text[:len(text)-cut]; utf8.ValidString(start) {
			text = start
		}
	}
	return oneLine(d.decode(text))
}

func inCodePage(text string, codePage *charmap.Charmap) string {
	var b strings.Builder
	for i := range len(text) {
		b.WriteRune(codePage.DecodeByte(text[i]))
	}
	return b.String()
}
