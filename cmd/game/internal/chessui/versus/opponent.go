package versus

import (
	"context"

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
