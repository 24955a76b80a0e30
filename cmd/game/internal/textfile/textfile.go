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
)

const maxBytes = 1 << 20

// File is a text and the way it is stored. The zero File stores UTF-8.
type File struct {
	Text     string
	bom      []byte
	encoding encoding.Encoding // nil for UTF-8
}

// Read reads a file of at most 1 MiB.
func Read(path string) (File, error) {
	file, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return File{}, err
	}
	if len(data) > maxBytes {
		return File{}, fileTooBig
	}
	return decode(data)
}

func decode(data []byte) (File, error) {
	var f File
	for _, bom := range [][]byte{{0xEF, 0xBB, 0xBF}, {0xFF, 0xFE}, {0xFE, 0xFF}} {
		if bytes.HasPrefix(data, bom) {
			f.bom = bom
		}
	}
	f.encoding = detect(data)
	data = data[len(f.bom):]
	if f.encoding != nil {
		var err error
		if data, err = f.encoding.NewDecoder().Bytes(data); err != nil {
			return File{}, err
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return File{}, notTextFile
	}
	f.Text = string(data)
	return f, nil
}

// detect knows UTF-16 by its BOM, or by the zero byte of an ASCII first character.
func detect(data []byte) encoding.Encoding {
	if len(data) >= 2 {
		switch {
		case data[0] == 0xFF && data[1] == 0xFE, data[1] == 0:
			return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
		case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0:
			return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
		}
	}
	if utf8.Valid(data) {
		return nil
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
