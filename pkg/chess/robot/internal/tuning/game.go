package tuning

import (
	"context"
	"math/rand/v2"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/search"
)

const (
	// Random plies open each game differently. The more there are, the odder the position.
	fewestRandom, mostRandom = 3, 9
	longestGame              = 300 // plies, after which it is a draw
)

// An adjudication ends a game early, once the scores have settled it.
type adjudication struct {
	winScore, winPlies   int // a lead held for so many plies wins
	drawScore, drawPlies int // a smaller one held for so many draws
	drawFrom             int // but only after this ply
}

// A player returns the best line in a position, given the keys of the earlier
// ones; or nothing if there is no move.
type player func(pos *core.Position, past []uint64) []search.Line

// play has think play both sides from pos, and returns White's half points.
func (a adjudication) play(ctx context.Context, pos core.Position, think player) int {
	var past []uint64
	won, drawn := 0, 0 // for how many plies the score has said so; won is negative for Black
	for len(past) < longestGame && !drawnByRule(&pos, past) && ctx.Err() == nil {
		lines := think(&pos, past)
		if len(lines) == 0 {
			if pos.Checkers() != 0 {
				return 1 - forWhite(&pos, 1)
			}
			break
		}
		score := forWhite(&pos, lines[0].Score)
		won = streak(won, abs(score) >= a.winScore && won*score >= 0, score/max(abs(score), 1))
		drawn = streak(drawn, abs(score) <= a.drawScore && len(past) > a.drawFrom, 1)
		if abs(won) == a.winPlies {
			return 1 + won/a.winPlies
		}
		if drawn == a.drawPlies {
			break
		}
		past = append(past, pos.Key())
		pos.Play(lines[0].Moves[0])
	}
	return 1
}

// forWhite turns a score of the side to move into White's.
func forWhite(pos *core.Position, score int) int { return score * (1 - 2*int(pos.Turn())) }

func abs(n int) int { return max(n, -n) }

func streak(length int, continues bool, step int) int {
	if continues {
		return length + step
	}
	return 0
}

// randomOpening plays random moves, drawing a second time for one that gives a piece away.
func randomOpening(random *rand.Rand) core.Position {
	pos := core.Start()
	for range fewestRandom + random.IntN(mostRandom-fewestRandom+1) {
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
