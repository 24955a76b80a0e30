package record

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"

	"example.com/game/cmd/game/internal/chessui/arena/match"
	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
)

// Open opens a record for one match alone, adds the games that it holds to the
// tally, and leaves it ready for the next.
func Open(path string, m *match.Match, tally *stats.Tally) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, text.CannotWrite.With(path, text.Cause(err))
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() { // a pipe, which a read would wait on
		return file, nil //nolint:nilerr // a write will tell what is wrong
	}
	if isLockedElsewhere(file) {
		err = recordInUse.With(path)
	} else {
		err = resumeFrom(file, m, tally)
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}

// resumeFrom changes the file only once it is known to be this match's.
func resumeFrom(file *os.File, m *match.Match, tally *stats.Tally) error {
	path := file.Name()
	end, rest, err := lastResult(file)
	if err != nil {
		return text.CannotRead.With(path, text.Cause(err))
	}
	cut := len(rest) > 0
	if cut && !isCutGame(rest) {
		end, cut = end+int64(len(rest))+longestGame, false // resume will say what it is
	}
	err = resume(io.NewSectionReader(file, 0, end), m, tally)
	if foreign, ok := errors.AsType[*foreignGameError](err); ok {
		return otherMatch.With(path, foreign.Number, foreign.Tag)
	} else if err != nil {
		return phrase.FileCause(path, err)
	}
	if !cut && len(rest) > 0 && tally.Played() == 0 {
		return notARecord.With(path)
	}
	if cut {
		m.Warn(recordCut.With(path, tally.Played()))
		err = file.Truncate(end)
	}
	if err == nil {
		err = endWithBlankLine(file)
	}
	if err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	return nil
}

// longestGame is more than the bytes of any game that a match writes.
const longestGame = 256 << 10

// lastResult returns where the last whole game of a record ends, and any text after it.
func lastResult(file *os.File) (end int64, rest []byte, err error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return 0, nil, err
	}
	end = max(0, size-longestGame)
	rest = make([]byte, size-end)
	if _, err := file.ReadAt(rest, end); err != nil {
		return 0, nil, err
	}
	if results := regexp.MustCompile(`\s(1-0|0-1|1/2-1/2)([\r\n]+|$)`).FindAllIndex(rest, -1); results != nil {
		last := results[len(results)-1][1]
		end, rest = end+int64(last), rest[last:]
	}
	return end, bytes.TrimLeft(rest, " \t\r\n"), nil
}

// isCutGame reports whether a text is the start of one game as [Write] writes it.
func isCutGame(rest []byte) bool {
	rest = bytes.TrimRight(rest, "\x00") // what a crash leaves where the data was to be
	first := []byte(`[Event "?"]`)
	if len(rest) <= len(first) {
		return bytes.HasPrefix(first, rest)
	}
	tags, _, hasMoves := bytes.Cut(rest, []byte("\n\n"))
	return bytes.HasPrefix(rest, first) && bytes.Count(rest, []byte("[Event ")) == 1 &&
		(bytes.Contains(tags, []byte("\n[Seed ")) || !hasMoves && !bytes.Contains(rest, []byte("1. ")))
}

// endWithBlankLine moves to the end of a record, and completes it if it was cut just after a result.
func endWithBlankLine(file *os.File) error {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil || size < 2 {
		return err
	}
	var last [2]byte
	if _, err := file.ReadAt(last[:], size-2); err != nil {
		return err
	}
	if _, err := file.Seek(size, io.SeekStart); err != nil || string(last[:]) == "\n\n" {
		return err
	}
	_, err = file.WriteString("\n\n"[bytes.Count(last[1:], []byte("\n")):])
	return err
}
