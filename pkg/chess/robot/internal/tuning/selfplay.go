// Package tuning trains the robot's network on games that the robot plays
// against itself: [SelfPlay] writes samples, and [Train] learns from them. The
// command cmd/tune drives it.
package tuning

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/network"
	"example.com/game/pkg/chess/robot/internal/search"
)

const (
	randomPlies  = 8   // and up to three more, to open each game differently
	longestGame  = 300 // plies, after which it is a draw
	winningScore = 800 // held for settledPlies, it ends the game
	drawnScore   = 8   // likewise, after move 40
	settledPlies = 6
	noise        = 6    // breaks ties between moves
	largestScore = 1500 // beyond which a position teaches nothing
)

// SelfPlay plays games with the robot's current weights, deepening each search
// until it has passed the given number of nodes. It writes each game's samples in one call to w.
func SelfPlay(ctx context.Context, w io.Writer, games int, nodes int64, random *rand.Rand) error {
	if nodes <= 0 || random == nil {
		return fmt.Errorf("tuning: self-play needs a random source and a positive number of nodes, not %d", nodes)
	}
	engine := search.New(2, 1)
	for range games {
		samples, result := playGame(ctx, engine, nodes, random)
		if err := ctx.Err(); err != nil {
			return err
		}
		var data []byte
		for _, s := range samples {
			s.Result = uint8(result)
			data = s.Append(data)
		}
		if _, err := w.Write(data); err != nil {
			return err
		}
	}
	return nil
}

// playGame returns a game's quiet positions, and White's half points.
func playGame(ctx context.Context, engine *search.Engine, nodes int64, random *rand.Rand) (samples []Sample, result int) {
	pos := randomOpening(random)
	var past []uint64
	won, drawn := 0, 0 // for how many plies the score has said so; won is negative for Black
	for len(past) < longestGame && !drawnByRule(&pos, past) && ctx.Err() == nil {
		forWhite := 1 - 2*int(pos.Turn())
		found := engine.Search(ctx, search.Request{
			Position: pos, Past: past, SoftNodes: nodes, Nodes: 8 * nodes,
			Handicap: search.Handicap{Noise: noise, Seed: random.Uint64()},
		})
		if len(found.Lines) == 0 {
			if pos.Checkers() != 0 {
				return samples, 1 - forWhite
			}
			break
		}
		move, score := found.Lines[0].Moves[0], found.Lines[0].Score*forWhite
		size := max(score, -score)
		if pos.Checkers() == 0 && pos.Captured(move) == core.NoRole && move.Promotion() == core.NoRole && size < largestScore {
			samples = append(samples, Sample{Board: network.BoardOf(&pos), Score: int16(score), Ply: uint16(pos.Ply())})
		}
		won = streak(won, size >= winningScore && won*score >= 0, score/max(size, 1))
		drawn = streak(drawn, size <= drawnScore && len(past) > 80, 1)
		if max(won, -won) == settledPlies {
			return samples, 1 + won/settledPlies
		}
		if drawn == settledPlies {
			break
		}
		past = append(past, pos.Key())
		pos.Play(move)
	}
	return samples, 1
}

func streak(length int, continues bool, step int) int {
	if continues {
		return length + step
	}
	return 0
}

// randomOpening plays random moves, drawing a second time for one that gives a piece away.
func randomOpening(random *rand.Rand) core.Position {
	pos := core.Start()
	for range randomPlies + random.IntN(4) {
		var list core.MoveList
		if pos.Generate(&list, core.All); list.Len == 0 {
			break
		}
		move := list.Moves[random.IntN(list.Len)]
		if !search.Gains(&pos, move, 0) {
			move = list.Moves[random.IntN(list.Len)]
		}
		pos.Play(move)
	}
	return pos
}

func drawnByRule(pos *core.Position, past []uint64) bool {
	repeats := 0
	for _, key := range past {
		if key == pos.Key() {
			repeats++
		}
	}
	return repeats >= 2 || pos.HalfmoveClock() >= 100 || pos.InsufficientMaterial()
}
