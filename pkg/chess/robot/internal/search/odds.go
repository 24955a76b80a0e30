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

// forecast guesses a node's score, and the odds that some move will beat alpha.
// Only differences of odds matter, since each use has its own threshold.
func (w *worker) forecast(n *node) {
	if n.inCheck {
		return
	}
	n.guess = n.known.refine(n.static, n.ply)
	// The later the opponent tried the move that led here, the likelier it is a bad one.
	lateness := logs[min(w.frames[n.ply-1].count+1, len(logs)-1)]
	signs := odds(perLateness*lateness/logOne + expectedCut*oneIf(n.expectCut || n.principal) +
		improvement*oneIf(n.improving) + failedBefore*oneIf(n.known != 0 && n.known.move() == core.NoMove))
	n.odds = signs + oddsOfLead(n.guess-n.alpha, n.depth)
}

// The shape of oddsOfLead.
const (
	leadOffset   = 20 // added under the root, which is too steep at zero
	rootOfOffset = 44 // in tenths
	leadWeight   = 90
	halvingDepth = 12 // at which a lead says half as much
)

// oddsOfLead follows a square root, since the first points of a lead say the most.
// Any lead says less of a deeper search.
func oddsOfLead(lead, depth int) odds {
	if lead < 0 {
		return -oddsOfLead(-lead, depth)
	}
	tenths := int(math.Sqrt(float64(100*(lead+leadOffset)))) - rootOfOffset
	return odds(leadWeight * tenths / (halvingDepth + depth))
}
