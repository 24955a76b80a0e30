package pgnfile

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess/pgn"
)

// Save is "sauver": it writes a game to the file named, and asks before it replaces one.
func Save(s *play.Session, argument console.Line, record *pgn.Game) error {
	path := typedPath(argument.Raw())
	if path == "" {
		return saveWhere
	}
	if err := textfile.CheckPlace(path); err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		replace, err := s.Confirm(replacePrompt.With(path))
		if err != nil {
			return err
		}
		if !replace {
			s.Console.Say(notSaved)
			return nil
		}
	}
	var out strings.Builder
	err := pgn.Write(&out, record)
	if err == nil {
		err = textfile.File{Text: out.String()}.Write(path)
	}
	if err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	s.Console.Say(saved.With(path))
	return nil
}

// What the player reads.
var (
	saveWhere     = text.Message{FR: "il manque le nom du fichier.", EN: "the file's name is missing."}
	replacePrompt = text.Message{FR: "{0} existe déjà. Le remplacer ? (O/N) : ", EN: "{0} already exists. Replace it? (Y/N): "}
	saved         = text.Message{FR: "Partie enregistrée dans {0}.", EN: "Game saved to {0}."}
	notSaved      = text.Message{FR: "Rien n'a été écrit.", EN: "Nothing was written."}
)
