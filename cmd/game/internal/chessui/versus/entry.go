package versus

import (
	"context"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// Opponent is a robot at the board; see [robot.Robot].
type Opponent interface {
	Level() robot.Level
	Play(context.Context, *chess.Game, robot.Limits) (robot.Result, error)
	OffersDraw(*chess.Game, robot.Result) bool
	AcceptsDraw(context.Context, *chess.Game, chess.Color) (bool, error)
}

// NewOpponent seats a robot.
type NewOpponent func(robot.Options) (Opponent, error)

// RealOpponent is the [NewOpponent] that players meet.
func RealOpponent(options robot.Options) (Opponent, error) { return robot.New(options) }

// Entry returns the menu's entry.
func Entry(newOpponent NewOpponent) play.Entry {
	return play.Entry{
		Code: "EC", Names: []string{"echecs", "echec", "jouer", "chess"},
		Group: phrase.Name, Label: entryLabel, Title: phrase.Name,
		Attempts: moveCount, ChartTitle: chartTitleMoves, NamesPlayers: true, SetUp: setUp,
		Load: func(t *play.Sitting) (play.Game, error) {
			return &game{t: t, notation: phrase.Notation(t.Settings.Chess.Notation), newOpponent: newOpponent, state: chess.NewGame()}, nil
		},
	}
}

// What the player reads.
var (
	entryLabel      = text.Message{FR: "Jouer", EN: "Play"}
	moveCount       = text.Message{FR: "{0} {0|coup|coups}", EN: "{0} {0|move|moves}"}
	chartTitleMoves = text.Message{FR: "  Victoires par nombre de coups :", EN: "  Wins by number of moves:"}
)
