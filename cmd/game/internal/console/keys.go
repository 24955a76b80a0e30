package console

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"example.com/game/cmd/game/internal/text"
)

const (
	ctrlC  = "\x03"
	ctrlD  = "\x04"
	ctrlU  = "\x15"
	ctrlZ  = "\x1a"
	enter  = "\r"
	escape = '\x1b'
)

// Key is a key that can be a shortcut.
type Key string

// The keys that do nothing on an empty line, and so can be shortcuts.
const (
	Left  Key = "\x1b[D"
	Right Key = "\x1b[C"
	Home  Key = "\x1b[H"
	End   Key = "\x1b[F"
)

// keyReader cuts a terminal's input into keys.
type keyReader struct {
	in      io.Reader
	pending []byte
}

// next returns the bytes of the next key. Enter is "\r", however it was sent.
func (r *keyReader) next() (string, error) {
	for !utf8.FullRune(r.pending) {
		var chunk [chunkSize]byte
		n, err := r.in.Read(chunk[:])
		if n == 0 && (errors.Is(err, ErrInterrupted) || errors.Is(err, ErrTimeUp)) {
			return "", err
		} else if n == 0 && err != nil {
			return "", io.EOF // whatever the cause, the terminal is gone
		}
		r.pending = append(r.pending, chunk[:n]...)
	}
	key := string(r.pending[:keyLength(r.pending)])
	r.pending = r.pending[len(key):]
	switch key {
	case ctrlC:
		return "", ErrInterrupted
	case "\n":
		return enter, nil
	case enter:
		r.pending = bytes.TrimPrefix(r.pending, []byte("\n"))
	}
	return key, nil
}

// putBack makes a key the next one again.
func (r *keyReader) putBack(key string) { r.pending = append([]byte(key), r.pending...) }

// keyLength measures the first key. A terminal sends an escape sequence in one
// piece, so an Esc with nothing after it is the Esc key.
func keyLength(input []byte) int {
	if input[0] != escape || len(input) < 3 || input[1] != '[' && input[1] != 'O' {
		_, size := utf8.DecodeRune(input)
		return size
	}
	end := 2
	for end < len(input) && '0' <= input[end] && input[end] <= '?' {
		end++
	}
	if end < len(input) && '@' <= input[end] && input[end] <= '~' {
		end++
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
	// A full-width character is narrowed, since x/term counts it as one column.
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
