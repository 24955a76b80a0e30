package search

import (
	"math"

	"example.com/game/pkg/chess/internal/core"
)

// odds are log-odds, in hundredths, so that separate signs add up.
type odds int

// What each sign adds to the odds of a cutoff. The sizes start from a logistic
// regression on the nodes of the robot's games against itself.
const (
	expectedCut  = 75
	improvement  = 30
	failedBefore = -80 // the table holds the node, but no move that worked
	perLateness  = 50  // for each natural logarithm of the last move's place in its order
)

// oddsOfCutoff estimates whether some move of a node will beat alpha. Only
// differences matter, since each use has its own threshold.
func (w *worker) oddsOfCutoff(n *node) odds {
	// The later the opponent tried the move that led here, the likelier it is a bad one.
	lateness := logs[min(w.frames[n.ply-1].count+1, len(logs)-1)]
	signs := odds(perLateness*lateness/logOne + expectedCut*oneIf(n.expectCut || n.principal) +
		improvement*oneIf(n.improving) + failedBefore*oneIf(n.known != 0 && n.known.move() == core.NoMove))
	if n.inCheck {
		return signs
	}
	return signs + oddsOfLead(n.guess()-n.alpha, n.depth)
}

// oddsOfLead follows a square root, since the first points of a lead say the most.
// Any lead says less of a deeper search.
func oddsOfLead(lead, depth int) odds {
	if lead < 0 {
		return -oddsOfLead(-lead, depth)
	}
	const start = 44 // the root for no lead
	root := int(math.Sqrt(float64(100*lead+2000))) - start
	return odds(90 * root / (12 + depth))
}

// guess returns the static evaluation, or the table's score if that is known to be nearer the truth.
func (n *node) guess() int {
	if score := n.known.score(n.ply); n.known.beats(n.static, n.ply) && !isMate(score) {
		return score
	}
	return n.static
}
