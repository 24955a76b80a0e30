// Package pgnfile loads, lists and saves the games and the positions that a player
// names at a prompt.
package pgnfile

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// The words that read and write a file.
var (
	LoadWord = play.Word{ID: "load", Spellings: []string{"charger", "ouvrir", "load", "open"}}
	SaveWord = play.Word{ID: "save", Spellings: []string{"sauver", "sauvegarder", "enregistrer", "save"}}
)

// Origin is the place of a game in a PGN file. The zero Origin is no place.
type Origin struct {
	Path   string `json:"path"` // absolute
	Number int    `json:"number"`
	// Digest tells whether that place still holds the same game.
	Digest string `json:"digest"`
}

// File returns the path to name the file by: from the current folder, if it is under it.
func (o Origin) File() string {
	here, _ := os.Getwd() // without it, Rel fails
	if path, err := filepath.Rel(here, o.Path); err == nil && filepath.IsLocal(path) {
		return path
	}
	return o.Path
}

// Loaded is a game or a position that has been read.
type Loaded struct {
	Game   *pgn.Game
	Origin Origin // zero for a position
	// More says that the file goes on with another game.
	More     bool
	Warnings []text.Message
}

// Open reads the argument of "charger": a FEN, a list, or a file and the number of a game.
func Open(ctx context.Context, argument console.Line) (Loaded, error) {
	path, number := fileAndNumber(argument.Raw())
	pos, err := chess.ParsePosition(argument.Text())
	switch {
	case argument == "":
		return Loaded{}, loadWhat
	case err == nil:
		return position(pos), nil
	case !exists(path) && looksLikePosition(argument.Text()):
		return Loaded{}, phrase.Cause(err)
	}
	if pos, found := positionIn(path); found && number == 1 {
		return position(pos), nil
	}
	return Read(ctx, path, number)
}

// Load is [Open] for a game to play on: it returns what to tell the player.
func Load(ctx context.Context, argument console.Line) (*pgn.Game, text.Message, error) {
	loaded, err := Open(ctx, argument)
	if err != nil || loaded.Origin.Path == "" {
		return loaded.Game, positionLoaded, err
	}
	path, number := fileAndNumber(argument.Raw())
	news := append([]text.Message{gameLoaded.With(number, path, len(loaded.Game.Moves))}, loaded.Warnings...)
	if loaded.More {
		news = append(news, moreGames.With(path, number+1))
	}
	return loaded.Game, text.Join("\n", news...), nil
}

func position(pos chess.Position) Loaded { return Loaded{Game: pgn.Record(chess.NewGameFrom(pos))} }

// positionIn reads a file that holds only a position.
func positionIn(path string) (_ chess.Position, found bool) {
	file, err := textfile.OpenRegular(path)
	if err != nil || file.Close() != nil {
		return chess.Position{}, false
	}
	content, err := textfile.Read(path)
	if err != nil || opensWithTag(content.Text) {
		return chess.Position{}, false
	}
	pos, err := chess.ParsePosition(content.Text)
	return pos, err == nil
}

// opensWithTag tells a game with a FEN tag from a position, whose list opens with "[[".
func opensWithTag(content string) bool {
	rest, bracket := strings.CutPrefix(strings.TrimSpace(content), "[")
	return bracket && !strings.HasPrefix(strings.TrimSpace(rest), "[")
}

// Read reads a game of a file, from 1, past any bad one before it.
func Read(ctx context.Context, path string, number int) (Loaded, error) {
	file, err := textfile.OpenRegular(path)
	if err != nil {
		return Loaded{}, text.CannotRead.With(path, text.Cause(err))
	}
	defer file.Close() //nolint:errcheck // only read
	games := pgn.NewReader(file)
	var record *pgn.Game
	for count := range number {
		if count < number-1 {
			_, err = games.ReadTags()
		} else {
			record, err = games.Read()
		}
		switch {
		case ctx.Err() != nil:
			return Loaded{}, ctx.Err()
		case errors.Is(err, io.EOF):
			return Loaded{}, phrase.MissingGame(path, count)
		case err != nil && (count == number-1 || !isBadGame(err)):
			return Loaded{}, phrase.FileCause(path, err)
		}
	}
	loaded := Loaded{Game: record}
	for _, warning := range games.Warnings() {
		loaded.Warnings = append(loaded.Warnings, text.Warning.With(phrase.PGNWarning(warning)))
	}
	_, err = games.ReadTags()
	loaded.More = !errors.Is(err, io.EOF)
	loaded.Origin, err = originOf(record, path, number)
	return loaded, err
}

// isBadGame tells a fault in one game from one that spoils the whole file.
func isBadGame(err error) bool {
	bad, ok := errors.AsType[*pgn.Error](err)
	return ok && bad.Problem != pgn.NotText
}

func originOf(record *pgn.Game, path string, number int) (Origin, error) {
	written, err := Text(record)
	if err != nil {
		return Origin{}, err
	}
	absolute, err := filepath.Abs(path)
	digest := sha256.Sum256([]byte(written))
	return Origin{Path: absolute, Number: number, Digest: hex.EncodeToString(digest[:16])}, err
}

// Text returns a game in PGN.
func Text(record *pgn.Game) (string, error) {
	var out strings.Builder
	if err := pgn.Write(&out, record); err != nil {
		return "", phrase.Cause(err)
	}
	return out.String(), nil
}

// Tags streams the tags and the result of each game of a file, in constant memory.
// A damaged game is nil, so that the others keep their numbers. An error is the last item.
func Tags(ctx context.Context, path string) iter.Seq2[*pgn.Game, error] {
	return func(yield func(*pgn.Game, error) bool) {
		file, err := textfile.OpenRegular(path)
		if err != nil {
			yield(nil, text.CannotRead.With(path, text.Cause(err)))
			return
		}
		defer file.Close() //nolint:errcheck // only read
		for games := pgn.NewReader(file); ctx.Err() == nil; {
			record, err := games.ReadTags()
			if err != nil && !isBadGame(err) && !errors.Is(err, io.EOF) {
				yield(nil, phrase.FileCause(path, err))
				return
			}
			if errors.Is(err, io.EOF) || !yield(record, nil) {
				return
			}
		}
		yield(nil, ctx.Err())
	}
}
