package pgnfile

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess/pgn"
)

// Save is [SaveBack] for a game that comes from no file.
func Save(s *play.Session, argument console.Line, record *pgn.Game) error {
	_, err := SaveBack(s, argument, record, Origin{})
	return err
}

// SaveBack is "sauver": it writes a game to the file named, or else to the one that
// it comes from, and asks before it changes a file. In a file of many games it
// replaces its own, or joins them. It returns where the game now is: the zero
// Origin if the player declined.
func SaveBack(s *play.Session, argument console.Line, record *pgn.Game, from Origin) (Origin, error) {
	path := typedPath(argument.Raw())
	if path == "" {
		path = from.File()
	}
	if path == "" {
		return Origin{}, saveWhere
	}
	if err := textfile.CheckPlace(path); err != nil {
		return Origin{}, text.CannotWrite.With(path, text.Cause(err))
	}
	p, err := plan(s, path, from)
	if err != nil {
		return Origin{}, err
	}
	if !p.question.IsZero() {
		if agreed, err := s.Confirm(p.question); err != nil {
			return Origin{}, err
		} else if !agreed {
			s.Console.Say(notSaved)
			return Origin{}, nil
		}
		// The player may have taken a long time to answer.
		if again, err := plan(s, path, from); err != nil || again.way != p.way || again.number != p.number {
			return Origin{}, changedMeanwhile.With(path)
		}
	}
	if err := textfile.Replace(path, func(w io.Writer) error { return p.write(w, path, record) }); err != nil {
		if errors.As(err, new(*pgn.Error)) {
			return Origin{}, phrase.FileCause(path, err)
		}
		return Origin{}, text.CannotWrite.With(path, text.Cause(err))
	}
	s.Console.Say(saved.With(path))
	written, err := Read(s.Context, path, p.number)
	return written.Origin, err
}

// way is what saving does to a file.
type way int

const (
	overwriting way = iota
	replacing       // one game
	appending
)

// saving is how a game is to be written, and the number that it will have.
type saving struct {
	way      way
	number   int
	question text.Message // none for a new file
}

func plan(s *play.Session, path string, from Origin) (saving, error) {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return saving{number: 1}, nil
	}
	count, tagged := 0, 0
	for record, err := range Tags(s.Context, path) {
		if err != nil { // not a file of games
			break
		}
		if count++; record != nil && len(record.Tags) > 0 || count == from.Number {
			tagged++
		}
	}
	home, atHome := sameFile(path, from.Path), false
	if home {
		now, err := Read(s.Context, from.Path, from.Number)
		atHome = err == nil && now.Origin == from
	}
	switch many := count > 1 && tagged > 0; {
	case s.Context.Err() != nil:
		return saving{}, s.Context.Err()
	case many && atHome:
		return saving{replacing, from.Number, replaceGamePrompt.With(from.Number, path, count)}, nil
	case atHome:
		return saving{replacing, 1, replacePrompt.With(path)}, nil
	case home && tagged > 0:
		return saving{appending, count + 1, movedPrompt.With(from.Number, path)}, nil
	case many:
		return saving{appending, count + 1, appendPrompt.With(path, count)}, nil
	}
	return saving{overwriting, 1, replacePrompt.With(path)}, nil
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

func (p saving) write(w io.Writer, path string, record *pgn.Game) error {
	if p.way == overwriting {
		return pgn.Write(w, record)
	}
	old, err := textfile.OpenRegular(path)
	if err != nil {
		return err
	}
	defer old.Close() //nolint:errcheck // only read
	if p.way == appending {
		return pgn.Append(w, old, record)
	}
	return pgn.Replace(w, old, p.number, record)
}
