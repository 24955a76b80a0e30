// Package mastermindui is the console interface of Mastermind. It lists the game's
// entries, lessons and sub-commands, each of which is a package of its own.
package mastermindui

import (
	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/escapeui"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/mastermindui/assistant"
	"example.com/game/cmd/game/internal/mastermindui/classic"
	"example.com/game/cmd/game/internal/mastermindui/course"
	"example.com/game/cmd/game/internal/mastermindui/daily"
	"example.com/game/cmd/game/internal/mastermindui/howtoplay"
	"example.com/game/cmd/game/internal/mastermindui/lock"
	"example.com/game/cmd/game/internal/mastermindui/match"
	"example.com/game/cmd/game/internal/mastermindui/puzzlecmd"
	"example.com/game/cmd/game/internal/mastermindui/puzzles"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/mastermindui/solvecmd"
	"example.com/game/cmd/game/internal/mastermindui/versus"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// NewAI makes the computer's codebreaker.
type NewAI = rules.NewAI

// RealAI is the [NewAI] that players meet.
var RealAI NewAI = rules.RealAI

// Classic returns the menu's first entry, Nouvelle Partie.
func Classic() play.Entry { return classic.Entry() }

// Rules returns the entry of the rules screen, which ends with a word on the other games.
func Rules(otherGames func(config.Settings) text.Message) play.Entry {
	return howtoplay.Entry(otherGames)
}

// Entries returns the modes that are listed under the game's name.
func Entries(newAI NewAI) []play.Entry {
	return []play.Entry{match.Entry(), versus.Defender(newAI), versus.Duel(newAI), assistant.Entry(), puzzles.Entry()}
}

// TwoPlayers returns the entry of the series for two players.
func TwoPlayers() play.Entry { return versus.TwoPlayers() }

// Course returns the lessons.
func Course() lessons.Course { return course.Course() }

// Lock returns the game as a kind of lock of the escape game.
func Lock() escapeui.Kind { return lock.Kind() }

// PuzzleLock returns the kind of lock that shows a logic puzzle.
func PuzzleLock() escapeui.Kind { return puzzles.LockKind() }

// Daily returns the entry of the daily challenge.
func Daily() play.Entry { return daily.Entry() }

// Command returns "game mastermind".
func Command(env *subcmd.Env) *cobra.Command {
	return env.Parent("mastermind", mastermindShort, solvecmd.Solve(env), solvecmd.Strategy(env), puzzlecmd.Command(env))
}
