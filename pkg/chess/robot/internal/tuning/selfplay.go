// Package tuning improves the robot through games that it plays against itself.
// For the network, [SelfPlay] writes samples and [Train] learns from them. For
// the search, an [Experiment] compares values of its parameters. The command
// cmd/tune drives both.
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
	late := adjudication{winScore: 550, winPlies: 4, drawScore: 8, drawPlies: 6, drawFrom: 80}
	result = late.play(ctx, randomOpening(random), func(pos *core.Position, past []uint64) []search.Line {
		lines := engine.Search(ctx, search.Request{
			Position: *pos, Past: past, SoftNodes: nodes, Nodes: 8 * nodes,
			Handicap: search.Handicap{Noise: noise, Seed: random.Uint64()},
		}).Lines
		if len(lines) > 0 && teaches(pos, lines[0]) {
			samples = append(samples, Sample{Board: network.BoardOf(pos), Score: int16(forWhite(pos, lines[0].Score)), Ply: uint16(pos.Ply())})
		}
		return lines
	})
	return samples, result
}

// teaches reports whether a position is quiet and still in play.
func teaches(pos *core.Position, best search.Line) bool {
	move := best.Moves[0]
	return pos.Checkers() == 0 && pos.Captured(move) == core.NoRole && move.Promotion() == core.NoRole && abs(best.Score) < largestScore
}
