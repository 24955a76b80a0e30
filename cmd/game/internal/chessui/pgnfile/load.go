// Package pgnfile loads, lists and saves the games and the positions that a player
// names at a prompt.
package pgnfile

import (
	"context"
	"errors"
	"io"
	"iter"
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

// Loaded is a game or a position that has been read.
type Loaded struct {
	Game   *pgn.Game
	Origin Origin // zero for a position
	// More says that the file goes on with another game.
	More     bool
	Warnings []text.Message

	name string // of the file, as it was typed
}

// Open reads a FEN, a list, or the name of a file and maybe the number of a game.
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
	loaded, err := Read(ctx, path, number)
	if number == 1 && !loaded.More {
		if pos, found := positionIn(path); found {
			return position(pos), nil
		}
	}
	return loaded, err
}

// News tells the player what has been loaded.
func (l Loaded) News() text.Message {
	if l.Origin.Path == "" {
		return positionLoaded
	}
	news := append([]text.Message{gameLoaded.With(l.Origin.Number, l.name, len(l.Game.Moves))}, l.Warnings...)
	if l.More {
		news = append(news, moreGames.With(l.name, l.Origin.Number+1))
	}
	return text.Join("\n", news...)
}

// NamesFile reports whether an argument of [Open] is the name of a file that exists.
func NamesFile(argument console.Line) bool {
	path, _ := fileAndNumber(argument.Raw())
	return exists(path)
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
	file, err := OpenFile(path)
	if err != nil {
		return Loaded{}, err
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
	loaded := Loaded{Game: record, name: path}
	for _, warning := range games.Warnings() {
		loaded.Warnings = append(loaded.Warnings, text.Warning.With(phrase.PGNWarning(warning)))
	}
	_, err = games.ReadTags()
	loaded.More = !errors.Is(err, io.EOF)
	loaded.Origin, err = originOf(record, path, number)
	return loaded, err
}

// isBadGame tells an error in one game from one that spoils the whole file.
func isBadGame(err error) bool {
	bad, ok := errors.AsType[*pgn.Error](err)
	return ok && bad.Problem != pgn.NotText
}

// Text returns a game in PGN.
func Text(record *pgn.Game) (string, error) {
	var out strings.Builder
	if err := pgn.Write(&out, record); err != nil {
		return "", phrase.Cause(err)
	}
	return out.String(), nil
}

// Games streams the games of a file, in constant memory. A damaged game is nil, so
// that the others keep their numbers. An error is the last item.
func Games(ctx context.Context, path string) iter.Seq2[*pgn.Game, error] {
	return stream(ctx, path, (*pgn.Reader).Read)
}

// Tags is [Games] for the tags and the result alone, which is faster.
func Tags(ctx context.Context, path string) iter.Seq2[*pgn.Game, error] {
	return stream(ctx, path, (*pgn.Reader).ReadTags)
}

func stream(ctx context.Context, path string, read func(*pgn.Reader) (*pgn.Game, error)) iter.Seq2[*pgn.Game, error] {
	return func(yield func(*pgn.Game, error) bool) {
		file, err := OpenFile(path)
		if err != nil {
			yield(nil, err)
			return
		}
		defer file.Close() //nolint:errcheck // only read
		for games := pgn.NewReader(file); ctx.Err() == nil; {
			record, err := read(games)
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
