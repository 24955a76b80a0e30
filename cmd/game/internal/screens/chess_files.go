package screens

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/analysis"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// load is "charger". Nothing changes until all of the new game has been read.
func (g *chessGame) load(argument console.Line) error {
	game, news, err := g.readGame(argument)
	if err == nil {
		err = g.record(loadEvent, loadValue(game))
	}
	if err != nil {
		return err
	}
	g.news = append(g.news, news)
	if g.t.Console.Plain {
		g.listPieces()
	}
	return nil
}

func (g *chessGame) readGame(argument console.Line) (*chess.Game, text.Message, error) {
	path, number := fileAndNumber(argument.Raw())
	pos, err := chess.ParsePosition(argument.Text())
	switch {
	case argument == "":
		return nil, text.Message{}, text.ChessLoadWhat
	case err == nil:
		return chess.NewGameFrom(pos), text.ChessPositionLoaded, nil
	case !exists(path) && looksLikePosition(argument.Text()):
		return nil, text.Message{}, text.ChessCause(err)
	}
	return g.readFile(path, number)
}

// looksLikePosition tells a faulty FEN or list from the path of a missing file.
func looksLikePosition(typed string) bool {
	first, _, _ := strings.Cut(strings.Trim(typed, `"'`), " ")
	const fenSymbols = "pnbrqkPNBRQK0123456789/"
	return strings.HasPrefix(first, "[") || strings.Contains(first, "/") && strings.Trim(first, fenSymbols) == "" ||
		strings.Count(first, "/") >= 7 && !strings.Contains(first, ".")
}

// fileAndNumber reads "FILE", or "FILE N" for one of its games.
func fileAndNumber(typed string) (path string, number int) {
	if cut := strings.LastIndex(typed, " "); cut > 0 && !exists(typedPath(typed)) {
		if n, err := strconv.Atoi(typed[cut+1:]); err == nil && n > 0 {
			return typedPath(typed[:cut]), n
		}
	}
	return typedPath(typed), 1
}

// typedPath does what a shell would: it drops the quotes and expands "~/".
func typedPath(typed string) string {
	path := strings.TrimSpace(typed)
	if last := len(path) - 1; last > 0 && path[0] == path[last] && strings.ContainsAny(path[:1], `"'`) {
		path = path[1:last]
	}
	return textfile.ExpandHome(path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readFile reads a game of a PGN file, or a file that holds only a position.
func (g *chessGame) readFile(path string, number int) (_ *chess.Game, news text.Message, _ error) {
	file, err := textfile.OpenRegular(path)
	if err != nil {
		return nil, news, text.CannotRead.With(path, text.Cause(err))
	}
	defer file.Close() //nolint:errcheck // only read
	if number == 1 {
		if pos, err := positionIn(path); err == nil {
			return chess.NewGameFrom(pos), text.ChessPositionLoaded, nil
		}
	}
	games := pgn.NewReader(file)
	record, err := nthGame(g.t.Context, games, path, number)
	if err != nil {
		return nil, news, err
	}
	news = text.ChessGameLoaded.With(number, path, len(record.Moves))
	if _, err := games.Read(); !errors.Is(err, io.EOF) {
		news = text.Join("\n", news, text.ChessMoreGames.With(path, number+1))
	}
	game, err := record.Replay()
	return game, news, err
}

func positionIn(path string) (chess.Position, error) {
	file, err := textfile.Read(path)
	if err != nil {
		return chess.Position{}, err
	}
	return chess.ParsePosition(file.Text)
}

// nthGame reads up to a game of a file, past any bad one before it.
func nthGame(ctx context.Context, games *pgn.Reader, path string, number int) (*pgn.Game, error) {
	count := 0
	for record, err := range games.All() {
		count++
		switch {
		case err == nil && count == number:
			return record, nil
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil && (count == number || !errors.As(err, new(*pgn.Error))):
			return nil, text.ChessFileCause(path, err)
		}
	}
	return nil, text.ChessMissingGame(path, count)
}

// save is "sauver".
func (g *chessGame) save(argument console.Line) error {
	path := typedPath(argument.Raw())
	if path == "" {
		return text.ChessSaveWhere
	}
	if err := textfile.CheckPlace(path); err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		replace, err := g.t.confirm(text.ChessReplacePrompt.With(path))
		if err != nil {
			return err
		}
		if !replace {
			g.t.Console.Say(text.ChessNotSaved)
			return nil
		}
	}
	var out strings.Builder
	err := pgn.Write(&out, g.scoreSheet())
	if err == nil {
		err = textfile.File{Text: out.String()}.Write(path)
	}
	if err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	g.t.Console.Say(text.ChessSaved.With(path))
	return nil
}

// scoreSheet returns the game's record, annotated if it has been reviewed.
func (g *chessGame) scoreSheet() *pgn.Game {
	record := pgn.Record(g.game)
	record.SetTag("Date", g.t.save.Started.Format("2006.01.02"))
	record.SetTag("White", g.name(chess.White).In(g.t.Console.Language))
	record.SetTag("Black", g.name(chess.Black).In(g.t.Console.Language))
	if g.clock != nil {
		control := g.clock.Control()
		record.SetTag("TimeControl", fmt.Sprintf("%g+%g", control.Base.Seconds(), control.Increment.Seconds()))
	}
	if g.game.Ending() == chess.ByTimeout {
		record.SetTag("Termination", "time forfeit")
	}
	if g.verdicts != nil {
		analysis.Annotate(record, g.verdicts)
	}
	return record
}
