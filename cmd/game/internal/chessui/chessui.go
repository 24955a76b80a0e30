// Package chessui is the console interface of chess. It lists the game's entries,
// lessons, locks and sub-commands; each mode is a package below it.
package chessui

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/arena"
	"example.com/game/cmd/game/internal/chessui/endgamecourse"
	"example.com/game/cmd/game/internal/chessui/learn"
	"example.com/game/cmd/game/internal/chessui/lock"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/chessui/study"
	"example.com/game/cmd/game/internal/chessui/tactics"
	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/escapeui"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/pkg/chess"
)

// Entries returns the game's line of the menu.
func Entries(newOpponent versus.NewOpponent) []play.Entry {
	return []play.Entry{versus.Entry(newOpponent, study.Open), study.Entry(), tactics.Entry()}
}

// Courses returns the game's lessons.
func Courses() []lessons.Course { return []lessons.Course{learn.Course(), endgamecourse.Course()} }

// Locks returns the game's kinds of lock.
func Locks() []escapeui.Kind { return []escapeui.Kind{lock.Kind()} }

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
