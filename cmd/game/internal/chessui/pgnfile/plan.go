package pgnfile

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess/pgn"
)

// action is what saving does to a file.
type action int

const (
	keepFile action = iota
	createFile
	overwriteFile // which holds no game
	replaceGame
	appendGame
)

// plan is how a game is to be written, and the number that it will have.
type plan struct {
	action   action
	number   int
	question text.Message // none for a new file
}

func planGame(ctx context.Context, path string, from Origin) (plan, error) {
	old, err := inspect(ctx, path)
	fromHere := sameFile(path, from.Path)
	switch {
	case err != nil:
		return plan{}, err
	case !old.exists:
		return plan{action: createFile, number: 1}, nil
	case old.epd:
		return plan{}, listTarget.With(path)
	case old.games == 0:
		return plan{overwriteFile, 1, replacePrompt.With(path)}, nil
	case !fromHere:
		return plan{appendGame, old.games + 1, appendPrompt.With(path, old.games)}, nil
	case !from.holdsItsGame(ctx):
		return plan{appendGame, old.games + 1, movedPrompt.With(from.Number, path)}, ctx.Err()
	case old.games == 1:
		return plan{replaceGame, 1, replacePrompt.With(path)}, nil
	}
	return plan{replaceGame, from.Number, replaceGamePrompt.With(from.Number, path, old.games)}, nil
}

func planExport(ctx context.Context, path string) (plan, error) {
	old, err := inspect(ctx, path)
	switch {
	case err != nil:
		return plan{}, err
	case !old.exists:
		return plan{action: createFile}, nil
	case old.games > 0 && !old.markup: // the moves of a page read as a game
		return plan{}, gamesTarget.With(path)
	}
	return plan{action: overwriteFile, question: replacePrompt.With(path)}, nil
}

// content is what a file holds before it is written.
type content struct {
	exists bool
	games  int // damaged ones included
	epd    bool
	markup bool // it starts with "<", as HTML and SVG do
}

// inspect refuses a file that could hide games: one that cannot be read, or is not text.
func inspect(ctx context.Context, path string) (content, error) {
	file, err := textfile.Open(path, os.O_RDWR) // so that no question comes before a refusal
	if errors.Is(err, fs.ErrNotExist) {
		return content{}, nil
	} else if err != nil {
		return content{}, writeError(path, err)
	}
	defer file.Close() //nolint:errcheck // only read
	return survey(ctx, path, bufio.NewReader(file))
}

func survey(ctx context.Context, path string, source *bufio.Reader) (content, error) {
	if compressionOf(source) != uncompressed {
		return content{}, compressedTarget.With(path)
	}
	head, _ := source.Peek(1) // a failure comes back at the next read
	c := content{exists: true, markup: bytes.Equal(head, []byte("<"))}
	for games := pgn.NewReader(source); ctx.Err() == nil; {
		_, err := games.ReadTags()
		switch {
		case errors.Is(err, io.EOF):
			return c, nil
		case errors.As(err, new(*pgn.Error)) && !isBadGame(err):
			return c, binaryTarget.With(path)
		case err != nil && !isBadGame(err):
			return c, phrase.FileCause(path, err)
		case games.Span() != pgn.Span{}: // or else the error is about a text with no game
			c.games, c.epd = c.games+1, games.ReadsEPD()
		}
	}
	return c, ctx.Err()
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (p plan) write(w io.Writer, path string, record *pgn.Game) error {
	if p.action == createFile || p.action == overwriteFile {
		return pgn.Write(w, record)
	}
	old, err := textfile.OpenRegular(path)
	if err != nil {
		return err
	}
	defer old.Close() //nolint:errcheck // only read
	if p.action == appendGame {
		return p.appendTo(w, path, old, record)
	}
	return pgn.Replace(w, old, p.number, record)
}

// appendTo reads back what it writes, and fails unless every game is still there:
// loose text at the end of a file can change its meaning once tags follow it.
func (p plan) appendTo(w io.Writer, path string, old io.ReadSeeker, record *pgn.Game) error {
	reader, writer := io.Pipe()
	written := make(chan error, 1)
	go func() {
		err := pgn.Append(io.MultiWriter(w, writer), old, record)
		writer.CloseWithError(err)
		written <- err
	}()
	after, _ := survey(context.Background(), path, bufio.NewReader(reader)) // a failure shows in the count
	_, _ = io.Copy(io.Discard, reader)
	if err := <-written; err != nil || after.games == p.number {
		return err
	}
	return unclearEnd
}

func writeError(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(*pgn.Error)):
		return phrase.FileCause(path, err)
	}
	return text.CannotWrite.With(path, text.Cause(err))
}
