package versus

import (
	"context"
	"math/rand/v2"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/robot"
)

// Opponent is a robot at the board; see [robot.Robot].
type Opponent interface {
	Play(context.Context, *chess.Game, robot.Limits) (robot.Result, error)
	OffersDraw(*chess.Game, robot.Result) bool
	AcceptsDraw(context.Context, *chess.Game, chess.Color) (bool, error)
}

// NewOpponent makes a robot of some strength.
type NewOpponent func(robot.Strength, robot.Options) (Opponent, error)

// RealOpponent is the [NewOpponent] that players meet.
func RealOpponent(strength robot.Strength, options robot.Options) (Opponent, error) {
	r, err := robot.NewWithStrength(strength, options)
	return bookPlayer{r, options.Rand}, err
}

// bookPlayer is a robot that opens as people do.
type bookPlayer struct {
	*robot.Robot
	random *rand.Rand
}

func (p bookPlayer) Play(ctx context.Context, played *chess.Game, limits robot.Limits) (robot.Result, error) {
	if m, known := opening.BookMove(played, opening.BookDepth(int(p.Level())), p.random); known {
		return robot.Result{Line: robot.Line{Moves: []chess.Move{m}}}, nil
	}
	return p.Robot.Play(ctx, played, limits)
}
