package cli

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui"
	"example.com/game/cmd/game/internal/chessui/versus"
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/home"
	"example.com/game/cmd/game/internal/mastermindui"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/plusminusui"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

// World is what the games are handed that a test wants to fix: the opponents and the time.
type World struct {
	PlusMinus  plusminusui.NewAI
	Mastermind mastermindui.NewAI
	Chess      versus.NewOpponent
	Now        func() time.Time
}

// RealWorld returns the world that players meet.
func RealWorld() World {
	return World{PlusMinus: plusminusui.RealAI, Mastermind: mastermindui.RealAI, Chess: versus.RealOpponent, Now: time.Now}
}

// Menu is the one list of the games' entries.
func (w World) Menu() play.Menu {
	return slices.Concat(
		[]play.Entry{mastermindui.Classic(), mastermindui.Rules(otherGames), home.Quit()},
		plusminusui.Entries(w.PlusMinus),
		mastermindui.Entries(w.Mastermind),
		[]play.Entry{mastermindui.TwoPlayers(), plusminusui.TwoPlayers()},
		chessui.Entries(w.Chess),
		[]play.Entry{home.Resume(), mastermindui.Daily(), home.Scores(), home.Options()},
	)
}

func hiddenEntries(env *subcmd.Env) []play.Entry { return []play.Entry{chessui.UCIEntry(env)} }

func gameCommands(env *subcmd.Env) []*cobra.Command {
	return []*cobra.Command{mastermindui.Command(env), chessui.Command(env), chessui.UCICommand(env)}
}

func otherGames(settings config.Settings) text.Message {
	return rulesOtherGames.With(plusminusui.Digits(settings))
}

var menuTitle = text.Literal("Mastermind")
