package network

import (
	"math"

	"example.com/game/pkg/chess/internal/core"
)

// An accumulator holds the sums of the hidden units for one board.
type accumulator struct {
	sums     [2]Row // as White sees it, and as Black does
	features features
	_        [16]byte // so that the next sums start a cache line
}

// An Evaluator runs the network for one thread. It keeps the sums of the last board
// that it saw at each ply of the search, and updates the nearest of them. So it
// need not be told of moves, and its scores do not depend on their order.
type Evaluator struct {
	accumulators [plies]accumulator
	empty        accumulator
	change       change
	weights      *Weights
	kernel       kernel
}

// plies is the number of accumulators. A longer line reuses them from the first.
const plies = 32

// New returns an evaluator with the given weights.
func New(weights *Weights) *Evaluator {
	available := kernels()
	e := &Evaluator{weights: weights, kernel: available[len(available)-1]}
	e.empty.sums = [2]Row{weights.Hidden[Bias], weights.Hidden[Bias]}
	return e
}

// Evaluate returns the worth of pos for the side to move. ply only makes it faster.
func (e *Evaluator) Evaluate(pos *core.Position, ply int) int {
	board := BoardOf(pos)
	views := board.views()
	a, nearest := &e.accumulators[uint(ply)%plies], e.nearest(&board, views, ply)
	a.features.update(&nearest.features, &board, views, &e.change)

	us, stage := pos.Turn()&1, board.Stage()
	output := &e.weights.Output[stage]
	white, black := e.kernel.forward(&a.sums, &nearest.sums, &e.weights.Hidden, &e.change, &output[us], &output[us^1])
	units := (int64(white) + int64(black)) * ScoreOne / (HiddenOne * HiddenOne * OutputOne)
	score := int(units) + int(e.weights.Tempo[stage]) + a.features.material*(1-2*int(us))
	return score + board.Adjustment(score, us)
}

// nearest returns the accumulator that takes the least work to update: that of a
// sibling, the parent or the grandparent, if its kings are on the same wings.
func (e *Evaluator) nearest(board *Board, views Input, ply int) *accumulator {
	nearest, least := &e.empty, math.MaxInt
	for back := range 3 {
		a := &e.accumulators[uint(ply-back)%plies]
		if changes := board.differences(&a.features.board).Count(); a.features.views == views && changes < least {
			nearest, least = a, changes
		}
	}
	return nearest
}
