package pgn

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
)

// Replace copies a file to dst with another game in the place of its nth, from 1.
// The game is written in the file's encoding and with its line ends; every other
// byte stays as it was. Nothing is written after an [*Error]: one from [Write],
// [NoSuchGame], [Unencodable] or [PositionList].
func Replace(dst io.Writer, src io.ReadSeeker, n int, g *Game) error {
	return rewrite(dst, src, g, max(0, n))
}

// Append is [Replace] for a game to add after the file's last byte.
func Append(dst io.Writer, src io.ReadSeeker, g *Game) error { return rewrite(dst, src, g, atEnd) }

// atEnd stands for a game's number, after the last.
const atEnd = -1

func rewrite(dst io.Writer, src io.ReadSeeker, g *Game, n int) error {
	var export strings.Builder
	if err := Write(&export, g); err != nil {
		return err
	}
	text := strings.TrimRight(export.String(), "\n")
	span, e, err := locate(src, n, !isASCII(text))
	if err != nil {
		return err
	}
	if n == atEnd {
		if text += "\n"; span.Start > 0 {
			text = "\n\n" + text
		}
	}
	lineEnd, err := lineEndOf(src, e)
	if err != nil {
		return err
	}
	encoder := e.codec().NewEncoder()
	data, err := encoder.String(strings.ReplaceAll(text, "\n", lineEnd))
	if err != nil {
		for _, r := range text {
			if _, err := encoder.String(string(r)); err != nil {
				return &Error{Problem: Unencodable, Game: max(0, n), Text: string(r)}
			}
		}
		return err
	}
	return splice(dst, src, span, data)
}

// locate returns the place of a game and its encoding. A game in plain ASCII has
// that of the games before it or, if it matters, after it.
func locate(src io.ReadSeeker, n int, matters bool) (span Span, e Encoding, err error) {
	if _, err := src.Seek(0, io.SeekStart); err != nil {
		return span, e, err
	}
	r, found := NewReader(src), n == atEnd
	for !r.opened || !found || matters && r.decoder.file == (Encoding{}) {
		_, err := r.ReadTags()
		if r.epd {
			return span, e, &Error{Problem: PositionList}
		}
		if errors.Is(err, io.EOF) {
			break
		}
		if bad, ok := errors.AsType[*Error](err); err != nil && (!ok || bad.Problem == NotText) {
			return span, e, err
		}
		if r.games == n && r.game.found {
			span, found = r.Span(), true
		}
	}
	if n == atEnd {
		size, err := src.Seek(0, io.SeekEnd)
		return Span{size, size}, r.decoder.file, err
	}
	if !found {
		return span, e, &Error{Problem: NoSuchGame, Game: n}
	}
	return span, r.decoder.file, nil
}

// lineEndOf returns the end of a file's first line.
func lineEndOf(src io.ReadSeeker, e Encoding) (string, error) {
	if _, err := src.Seek(0, io.SeekStart); err != nil {
		return "", err
	}
	head, err := bufio.NewReaderSize(e.codec().NewDecoder().Reader(src), window).Peek(window)
	switch i := bytes.IndexAny(head, "\r\n"); {
	case err != nil && !errors.Is(err, io.EOF):
		return "", err
	case i < 0 || head[i] == '\n':
		return "\n", nil
	case bytes.HasPrefix(head[i:], []byte("\r\n")):
		return "\r\n", nil
	}
	return "\r", nil
}

func splice(dst io.Writer, src io.ReadSeeker, span Span, data string) error {
	if _, err := src.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if _, err := io.CopyN(dst, src, span.Start); err != nil {
		return err
	}
	if _, err := src.Seek(span.End, io.SeekStart); err != nil {
		return err
	}
	_, err := io.Copy(dst, io.MultiReader(strings.NewReader(data), src))
	return err
}
