// Package chessui is the room of chess: its entries of the menu and its
// sub-commands. Each mode is a package below it.
package chessui

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/arena"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/chessui/study"
	"example.com/game/cmd/game/internal/chessui/tactics"
	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/pkg/chess"
)

// Entries returns the game's line of the menu.
func Entries(newOpponent versus.NewOpponent) []play.Entry {
	return []play.Entry{versus.Entry(newOpponent, study.Open), study.Entry(), tactics.Entry()}
}

// Command returns "game chess".
func Command(env *subcmd.Env) *cobra.Command {
	return env.Parent("chess", chessShort,
		perftCommand(env),
		statusCommand(env),
		pgnCommand(env),
		study.GamesCommand(env),
		review.Command(env),
		tactics.Command(env),
		arena.Command(env),
	)
}

// positionArgument reads a FEN or the list form from the command line.
func positionArgument(typed string) (chess.Position, error) {
	position, err := chess.ParsePosition(typed)
	if err != nil {
		return position, subcmd.Misuse(phrase.Cause(err))
	}
	return position, nil
}
