package search

import (
	"math"

	"example.com/game/pkg/chess/internal/core"
)

// Reductions are summed in fractions of a ply.
const plyParts = 1024

// logOne stands for 1 in logs, and is chosen so that logProduct is in plyParts.
const logOne = 21

// logs holds the natural logarithms of small numbers.
var logs = func() (table [64]int) {
	for n := 1; n < len(table); n++ {
		table[n] = int(logOne * math.Log(float64(n)))
	}
	return table
}()

// logProduct returns the usual reduction of a late move.
func logProduct(depth, count int) int {
	return logs[min(depth, 63)] * logs[min(count, 63)]
}

// reduction returns how many plies less the move just played deserves (late move reduction).
func (w *worker) reduction(n *node, c *candidate) int {
	if n.depth < 3 || n.count <= 1+oneIf(n.principal) || !c.quiet && n.picker.stage != tryBadNoisy && !n.expectCut {
		return 0
	}
	hashNoisy := n.known.move() != core.NoMove && !n.pos.IsQuiet(n.known.move())
	plies := oneIf(hashNoisy && c.quiet) + oneIf(w.frames[n.ply+1].cutoffs > 3) -
		oneIf(n.principal || n.known.principal()) - oneIf(n.ply == 0) -
		oneIf(!c.quiet || c.move == n.killer) -
		oneIf(w.frames[n.ply+1].pos.Checkers() != 0)
	p := &w.params
	parts := p.Reduction + weigh(logProduct(n.depth, n.count), p.ReductionGrowth) - weigh(c.history, p.HistoryWeight) +
		p.NotImproving*oneIf(!n.improving) + p.ExpectedCut*oneIf(n.expectCut) - p.Principal*oneIf(n.principal) +
		p.HashFailLow*oneIf(n.known != 0 && n.known.score(n.ply) <= n.alpha)
	// Where the evaluation is often wrong, a late move is likelier to matter.
	parts -= min(abs(weigh(n.correction(), p.Correction))/4, 1200)
	return (parts + plies*plyParts) / plyParts
}
