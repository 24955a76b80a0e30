package coach

import (
	"cmp"
	"math"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// Accuracy says how well a side played, from 0 to 100 for the best move every
// time. ok is false if it did not move.
//
// A move's accuracy halves for each 0.17 of [robot.Verdict.Loss]. The mean is
// harmonic, so that routine moves do not hide a blunder, and good moves count for
// less once the game is decided.
func Accuracy(verdicts []robot.Verdict, side chess.Color) (percent float64, ok bool) {
	const decay, worst, leastWeight = 4, 0.05, 0.25
	var weights, inverses float64
	for _, v := range verdicts {
		if v.Position.Turn() != side {
			continue
		}
		weight := 1.0
		if chance := v.Best.Score.Expected(); v.Grade == robot.Good {
			weight = max(4*chance*(1-chance), leastWeight)
		}
		weights += weight
		inverses += weight / max(math.Exp(-decay*v.Loss()), worst)
	}
	if weights == 0 {
		return 0, false
	}
	return 100 * (weights / inverses), true
}

// ExplainGame returns the reasons for each move of a game, as [Explain] does. A mate
// may also come with no mistake to blame, in a position that was lost already. So that
// its pattern is named all the same, the first move from which it is three moves
// away or fewer gets [ForcedMate], then the tactics of that mate.
func ExplainGame(verdicts []robot.Verdict) [][]Reason {
	const near = 3
	reasons := make([][]Reason, len(verdicts))
	named := map[chess.Color]bool{} // the mate that a side is facing
	for i, v := range verdicts {
		side := v.Position.Turn()
		moves, _ := (-v.Played.Score).Mate()
		reasons[i] = Explain(v)
		if v.Grade == robot.Good && !named[side] && moves > 0 && moves <= near && v.Position.Validate(v.Played.Move()) == nil {
			if reasons[i] = mating(newLedger(v.Position, v.Played.Moves).reply(), -v.Played.Score); reasons[i] != nil {
				reasons[i][0].Motif = ForcedMate
			}
		}
		named[side] = moves > 0 && (named[side] || len(reasons[i]) > 0 && reasons[i][0].Mate > 0)
	}
	return reasons
}

// KeyMoments returns the indexes of the moves that lost the most, at most count
// of them, in the order played. Good moves are never among them.
func KeyMoments(verdicts []robot.Verdict, count int) []int {
	var moments []int
	for i, v := range verdicts {
		if v.Grade != robot.Good {
			moments = append(moments, i)
		}
	}
	slices.SortStableFunc(moments, func(a, b int) int { return cmp.Compare(verdicts[b].Loss(), verdicts[a].Loss()) })
	moments = moments[:max(0, min(count, len(moments)))]
	slices.Sort(moments)
	return moments
}
