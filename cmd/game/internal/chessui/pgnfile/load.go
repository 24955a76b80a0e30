// Package pgnfile loads and saves the games and the positions that a player names at a prompt.
package pgnfile

import (
	"context"
	"errors"
	"io"
	"os"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// Load reads the argument of "charger": a FEN, a list, or a file and the number of
// a game. It also returns what to tell the player.
func Load(ctx context.Context, argument console.Line) (*pgn.Game, text.Message, error) {
	path, number := fileAndNumber(argument.Raw())
	pos, err := chess.ParsePosition(argument.Text())
	switch {
	case argument == "":
		return nil, text.Message{}, loadWhat
	case err == nil:
		return pgn.Record(chess.NewGameFrom(pos)), positionLoaded, nil
	case !exists(path) && looksLikePosition(argument.Text()):
		return nil, text.Message{}, phrase.Cause(err)
	}
	return readFile(ctx, path, number)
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
func readFile(ctx context.Context, path string, number int) (_ *pgn.Game, news text.Message, _ error) {
	file, err := textfile.OpenRegular(path)
	if err != nil {
		return nil, news, text.CannotRead.With(path, text.Cause(err))
	}
	defer file.Close() //nolint:errcheck // only read
	if number == 1 {
		if pos, err := positionIn(path); err == nil {
			return pgn.Record(chess.NewGameFrom(pos)), positionLoaded, nil
		}
	}
	games := pgn.NewReader(file)
	record, err := nthGame(ctx, games, path, number)
	if err != nil {
		return nil, news, err
	}
	news = gameLoaded.With(number, path, len(record.Moves))
	if _, err := games.Read(); !errors.Is(err, io.EOF) {
		news = text.Join("\n", news, moreGames.With(path, number+1))
	}
	return record, news, nil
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
			return nil, phrase.FileCause(path, err)
		}
	}
	return nil, phrase.MissingGame(path, count)
}

// What the player reads.
var (
	loadWhat       = text.Message{FR: "il manque une position (FEN ou liste) ou un fichier PGN.", EN: "a position (FEN or list) or a PGN file is missing."}
	positionLoaded = text.Message{FR: "Position chargée.", EN: "Position loaded."}
	gameLoaded     = text.Message{FR: "Partie {0} de {1} chargée : {2} {2|demi-coup|demi-coups}.", EN: "Game {0} of {1} loaded: {2} {2|half-move|half-moves}."}
	moreGames      = text.Message{FR: "Pour la suivante : charger {0} {1}", EN: "For the next one: load {0} {1}"}
)
