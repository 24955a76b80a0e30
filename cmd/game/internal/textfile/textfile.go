// Package textfile reads small text files however an editor saved them, and
// writes them back the same way.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The size of a file.
const (
	usualBytes = 8 << 10
	maxBytes   = 1 << 20
)

const byteOrderMark = "\ufeff"

// File is a text and the way it is stored. The zero File stores UTF-8.
type File struct {
	Text     string
	bom      []byte
	encoding encoding.Encoding // nil for UTF-8
}

// Read reads a file of at most 1 MiB.
func Read(path string) (File, error) {
	file, err := Open(path, os.O_RDONLY)
	if err != nil {
		return File{}, err
	}
	data := bytes.NewBuffer(make([]byte, 0, usualBytes))
	_, err = data.ReadFrom(io.LimitReader(file, maxBytes+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return File{}, err
	}
	if data.Len() > maxBytes {
		return File{}, fileTooBig
	}
	return decode(data.Bytes())
}

func decode(data []byte) (File, error) {
	// A UTF-8 mark proves nothing: another program may have added a line in Windows-1252.
	body := bytes.TrimPrefix(data, []byte(byteOrderMark))
	f := File{encoding: encodingOf(body)}
	decoded, err := f.encoding.NewDecoder().String(string(body))
	if err != nil {
		return File{}, err
	}
	if strings.ContainsRune(decoded, 0) {
		return File{}, notTextFile
	}
	f.Text, f.bom = decoded, data[:len(data)-len(body)]
	if rest, found := strings.CutPrefix(decoded, byteOrderMark); found && len(f.bom) == 0 { // that of UTF-16
		f.Text, f.bom = rest, data[:2]
	}
	return f, nil
}

// encodingOf follows the rule of web browsers: UTF-16 by its first two bytes, else
// UTF-8, else Windows-1252. Released files may be in UTF-16 with no mark.
func encodingOf(data []byte) encoding.Encoding {
	// After this many accents in UTF-8, a stray byte does not change the encoding.
	const manyAccents = 340
	valid, _, err := transform.Bytes(encoding.UTF8Validator, data)
	switch start := string(data[:min(2, len(data))]); {
	case start == "\xfe\xff" || strings.HasPrefix(start, "\x00"):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case start == "\xff\xfe" || strings.HasSuffix(start, "\x00"):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case err == nil || len(valid)-utf8.RuneCount(valid) >= manyAccents:
		return encoding.Nop
	}
	return charmap.Windows1252
}

// CanHold reports whether the file's encoding has a character.
func (f File) CanHold(r rune) bool {
	_, inWindows1252 := charmap.Windows1252.EncodeRune(r)
	return inWindows1252 || f.encoding != charmap.Windows1252
}

// LineEnd returns the line end that the text uses.
func (f File) LineEnd() string {
	for _, end := range []string{"\r\n", "\r"} {
		if strings.Contains(f.Text, end) {
			return end
		}
	}
	return "\n"
}

// Write stores the text, as [Replace] does.
func (f File) Write(path string) error { return Replace(path, f.encode) }

// Update replaces the text of a file by what edit returns, as [Replace] does. A
// missing file is taken to hold the initial text.
func Update(path, initial string, edit func(File) (string, error)) error {
	return Replace(path, func(w io.Writer) error {
		file, err := Read(path)
		if errors.Is(err, fs.ErrNotExist) {
			file.Text = initial
		} else if err != nil {
			return err
		}
		if file.Text, err = edit(file); err != nil {
			return err
		}
		return file.encode(w)
	})
}

func (f File) encode(w io.Writer) (err error) {
	data := []byte(f.Text)
	if f.encoding != nil {
		if data, err = f.encoding.NewEncoder().Bytes(data); err != nil {
			return err
		}
	}
	_, err = w.Write(slices.Concat(f.bom, data))
	return err
}
