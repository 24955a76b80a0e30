package match

import (
	"context"
	"math/rand/v2"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

const (
	openingPlies = 8
	openingNodes = 4000
	choices      = 5  // each move is drawn from this many of the best,
	tolerance    = 45 // if it is at most this much worse than the first
	balance      = 80 // the most by which a side may lead at the end
)

// opening invents a playable and balanced opening, which random alone decides.
func opening(ctx context.Context, random *rand.Rand, chess960 bool) (*chess.Game, error) {
	analyst, err := robot.New(robot.Options{HashMB: 1})
	if err != nil {
		return nil, err
	}
	start := chess.StartingPosition()
	var game *chess.Game
	for {
		if game == nil {
			if chess960 {
				start, _ = chess.Chess960Start(random.IntN(chess.Chess960Starts)) // the number is in range
			}
			game = chess.NewGameFrom(start)
		}
		found, err := analyst.Analyse(ctx, game, robot.Limits{Nodes: openingNodes, Lines: choices})
		if err != nil {
			return nil, err
		}
		if max(found.Score, -found.Score) > balance {
			game = nil
			continue
		}
		if len(game.Moves()) == openingPlies {
			return game, nil
		}
		good := []chess.Move{found.Move()}
		for _, line := range found.Alternatives {
			if line.Score >= found.Score-tolerance {
				good = append(good, line.Move())
			}
		}
		if err := game.Play(good[random.IntN(len(good))]); err != nil {
			return nil, err
		}
	}
}
