package console

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/game/cmd/game/internal/text"
)

const (
	ctrlC         = "\x03"
	ctrlD         = "\x04"
	ctrlU         = "\x15"
	ctrlZ         = "\x1a"
	ctrlBackslash = "\x1c"
	enter         = "\r"
	escape        = '\x1b'
)

// Key is a key that can be a shortcut.
type Key string

// The keys that can be shortcuts. All but CtrlL act only on an empty line; CtrlL
// carries a half-typed line over to the next prompt.
const (
	Left  Key = "\x1b[D"
	Right Key = "\x1b[C"
	Home  Key = "\x1b[H"
	End   Key = "\x1b[F"
	CtrlL Key = "\x0c"
)

// keyReader cuts a terminal's input into keys.
type keyReader struct {
	in      io.Reader
	pending []byte
	// afterEscape is set when the last key was an Esc that ended a read: a slow
	// link may deliver the rest of a sequence in the next one.
	afterEscape bool
}

// next returns the bytes of the next key. Enter is "\r", however it was sent.
func (r *keyReader) next() (string, error) {
	for keyLength(r.pending) == 0 {
		var chunk [chunkSize]byte
		n, err := r.in.Read(chunk[:])
		if n == 0 && err != nil {
			return "", err
		}
		if r.afterEscape && continuesEscape(chunk[:n]) {
			r.pending = append(r.pending, escape)
		}
		r.pending, r.afterEscape = append(r.pending, chunk[:n]...), false
	}
	key := string(r.pending[:keyLength(r.pending)])
	r.pending = r.pending[len(key):]
	r.afterEscape = key == string(escape) && len(r.pending) == 0
	switch key {
	case "\n":
		return enter, nil
	case enter:
		r.pending = bytes.TrimPrefix(r.pending, []byte("\n"))
	}
	return key, nil
}

// putBack makes a key the next one again.
func (r *keyReader) putBack(key string) { r.pending = append([]byte(key), r.pending...) }

// continuesEscape reports whether input is the rest of an arrow or a function key.
func continuesEscape(input []byte) bool {
	return bytes.HasPrefix(input, []byte("[")) ||
		len(input) > 1 && input[0] == 'O' && strings.IndexByte("ABCDFHPQRS", input[1]) >= 0
}

// keyLength measures the first key, or returns 0 if it has not all arrived. An
// Esc with no letter or bracket after it is the Esc key.
func keyLength(input []byte) int {
	if !utf8.FullRune(input) {
		return 0
	}
	first, size := utf8.DecodeRune(input)
	if first != escape {
		return size
	}
	switch second, size := utf8.DecodeRune(input[1:]); {
	case second == '[' || second == 'O':
		return sequenceLength(input)
	case unicode.IsLetter(second): // Alt with a letter
		return 1 + size
	}
	return 1
}

// sequenceLength measures a sequence that starts with "Esc [" or "Esc O", or
// returns 0 if it has not all arrived.
func sequenceLength(input []byte) int {
	const longest = 32
	end := 2
	if bytes.HasPrefix(input, []byte("\x1b[[")) { // F1 to F5 on the Linux console
		end++
	}
	for end < len(input) && '0' <= input[end] && input[end] <= '?' {
		end++
	}
	switch {
	case end == len(input) && end < longest:
		return 0
	case end < len(input) && ('@' <= input[end] && input[end] <= '~' || input[end] == '$'): // rxvt ends shifted keys with "$"
		return end + 1
	}
	return end
}

// forEditor returns a key as x/term knows it, or "" for one to ignore. Left alone,
// x/term swallows what follows a lone Esc, and echoes invisible characters.
func forEditor(key string) string {
	switch {
	case key[0] == escape:
		return editingSequence(key)
	case key == "\t":
		return " "
	case key[0] < utf8.RuneSelf, key == "\u200c", key == "\u200d": // a name keeps its joiners
		return key
	}
	// A full-width digit or letter stands for the plain one.
	if r, _ := utf8.DecodeRuneInString(key); '！' <= r && r <= '～' || r == '　' {
		return string(max(r-'！'+'!', ' '))
	}
	if key = text.Printable(key); key == string(utf8.RuneError) {
		return "?"
	}
	return key
}

func editingSequence(key string) string {
	switch code := key[min(2, len(key)):]; code {
	case "A", "B", "C", "D", "H", "F", "3~", "1;3C", "1;3D":
		return "\x1b[" + code
	case "1~", "7~":
		return "\x1b[H"
	case "4~", "8~":
		return "\x1b[F"
	case "1;5C", "1;5D": // Ctrl-arrow moves by word, as Alt-arrow does
		return "\x1b[1;3" + code[3:]
	}
	return ""
}
