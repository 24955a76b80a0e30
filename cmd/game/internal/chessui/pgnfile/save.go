package pgnfile

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess/pgn"
)

// Format writes the files of an extension as something other than PGN.
type Format struct {
	Extension string // in lower case, with its dot
	Write     func(io.Writer) error
	// Saved takes the file's name.
	Saved text.Message
	// Refuse, if set, says why no such file can be written.
	Refuse func(path string) text.Message
}

// SaveBack writes a game to the file named, or else to the one that it comes from,
// and asks before it changes a file. It replaces no game but the one at from: it
// adds itself to any others. It returns where the game now is, or the zero Origin
// if the player declined or the file is in one of the other formats.
func SaveBack(s *play.Session, argument console.Line, record *pgn.Game, from Origin, formats ...Format) (Origin, error) {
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
	extension := strings.ToLower(filepath.Ext(path))
	if extension == ".gz" || extension == ".zst" {
		return Origin{}, compressedTarget.With(path)
	}
	if slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"}, extension) {
		return Origin{}, pictureTarget.With(strings.TrimSuffix(path, filepath.Ext(path)) + ".svg")
	}
	for _, format := range formats {
		if format.Extension == extension {
			return Origin{}, export(s, path, format)
		}
	}
	return saveGame(s, path, record, from)
}

func saveGame(s *play.Session, path string, record *pgn.Game, from Origin) (Origin, error) {
	done, err := change(s, path,
		func() (plan, error) { return planGame(s.Context, path, from) },
		func(w io.Writer, p plan) error { return p.write(w, path, record) })
	if err != nil || done.action == keepFile {
		return Origin{}, err
	}
	s.Console.Say(saved.With(path))
	return originOf(record, path, done.number)
}

func export(s *play.Session, path string, format Format) error {
	if format.Refuse != nil {
		return format.Refuse(path)
	}
	done, err := change(s, path,
		func() (plan, error) { return planExport(s.Context, path) },
		func(w io.Writer, _ plan) error { return format.Write(w) })
	if err == nil && done.action != keepFile {
		s.Console.Say(format.Saved.With(path))
	}
	return err
}

// change asks the question of a plan, then carries it out. It returns the zero
// plan if the player declined.
func change(s *play.Session, path string, decide func() (plan, error), write func(io.Writer, plan) error) (plan, error) {
	agreed, err := decide()
	if err != nil {
		return plan{}, err
	}
	if !agreed.question.IsZero() {
		if yes, err := s.Confirm(agreed.question); err != nil {
			return plan{}, err
		} else if !yes {
			s.Console.Say(notSaved)
			return plan{}, nil
		}
	}
	var done plan
	var refusal error
	err = textfile.Replace(path, func(w io.Writer) error {
		// The file is locked only now, and another program may have changed it.
		if done, refusal = decide(); refusal == nil && done.action != agreed.action {
			refusal = changedMeanwhile.With(path)
		}
		if refusal != nil {
			return refusal
		}
		return write(w, done)
	})
	if refusal != nil {
		return plan{}, refusal
	}
	return done, writeError(path, err)
}
