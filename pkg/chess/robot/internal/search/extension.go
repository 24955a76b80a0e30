package search

import "example.com/game/pkg/chess/internal/core"

// singular decides how much deeper to search the hash move, by searching the
// other moves without it. If none comes near, the line hangs on that one move
// and is extended. If another also beats beta, the node is cut.
func (w *worker) singular(n *node) (extension, score int, cut bool) {
	known := n.known.score(n.ply)
	if n.depth < max(w.params.SingularDepth, 3) || n.ply >= 2*w.depth || n.known.move() == core.NoMove ||
		n.known.bound()&lower == 0 || n.known.depth() < n.depth-3 || isMate(known) {
		return 0, 0, false
	}
	threshold := known - w.params.SingularMargin*n.depth/16
	n.excluded = n.known.move()
	score = w.search(n.ply, (n.depth-1)/2, threshold-1, threshold, n.expectCut)
	n.excluded = core.NoMove
	switch {
	case score < threshold-w.params.DoubleMargin && !n.principal && n.doubled < 5:
		return 2, 0, false
	case score < threshold:
		return 1, 0, false
	case score >= n.beta && !n.principal && !isMate(score):
		return 0, score, true
	case known >= n.beta, n.expectCut:
		return -2, 0, false
	}
	return 0, 0, false
}

// extendsCheck reports whether m, just played at the horizon, is a safe check. It
// gets one more ply, since quiescence tries only one quiet way out (check extension).
func (w *worker) extendsCheck(n *node, m core.Move) bool {
	return w.frames[n.ply+1].pos.Checkers() != 0 && n.ply < 2*w.depth && Gains(&n.pos, m, 0)
}
