package search

import (
	"math"

	"example.com/game/pkg/chess/internal/core"
)

// This file holds the guesses that make the search deep: which nodes and moves
// to drop, which to search less, and which to search more.
//
// What is safe to prune depends on the depth, so judge a change in long searches
// (tune search -nodes 100000). ProbCut gains only there, and so does judgeLastMove's
// change of depth.

// cutEarly tries to settle a null-window node without going through its moves.
func (w *worker) cutEarly(n *node) (score int, cut bool) {
	if isMate(n.beta) || !n.pos.ByColor(n.pos.Turn()).Several() {
		return 0, false // a lone king may be stalemated, or about to be mated
	}
	guess := n.static
	if n.known.beats(guess, n.ply) && !isMate(n.known.score(n.ply)) {
		guess = n.known.score(n.ply)
	}
	// Reverse futility: too far ahead to be caught in the plies left.
	lead := w.params.ReverseFutility*(n.depth-oneIf(n.improving)) + w.params.Threatened*oneIf(n.threats.hit(&n.pos))
	if n.depth <= 8 && guess-lead > n.beta {
		return (guess + n.beta) / 2, true
	}
	// Razoring: too far behind for anything but a capture to help.
	if n.depth <= 3 && guess+w.params.Razoring*n.depth < n.alpha && hasPieces(&n.pos, n.pos.Turn().Other()) && n.alpha < decisive {
		if score := w.quiesce(n.ply, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}
	ahead := n.expectCut && guess >= n.beta && n.static >= n.beta+100-10*n.depth
	if n.depth >= 3 && ahead && n.last != core.NoMove && !n.verifying && hasPieces(&n.pos, n.pos.Turn()) {
		reduction := (w.params.NullReduction+w.params.NullPerPly*n.depth)/plyParts + min(3, (guess-n.beta)/200)
		if score, cut := w.nullMove(n, n.depth-max(reduction, 1)); cut {
			return score, true
		}
	}
	return w.probCut(n)
}

// probCut cuts a node where a shallow search shows a capture to beat beta by far.
func (w *worker) probCut(n *node) (score int, cut bool) {
	threshold := n.beta + w.params.ProbCut - 50*oneIf(n.improving)
	if n.depth < 5 || abs(threshold) >= decisive || n.known.depth() >= n.depth-3 && n.known.score(n.ply) < threshold {
		return 0, false
	}
	n.picker.start(n.known.move(), core.NoMove, true)
	for m := n.picker.pick(n.frame, &w.history); m != core.NoMove && n.picker.stage != tryBadNoisy; m = n.picker.pick(n.frame, &w.history) {
		if !Gains(&n.pos, m, (threshold-n.static)*3/4) || w.job.overlooks(n.frame, n.ply, m) {
			continue
		}
		w.play(n.ply, m)
		if score = -w.quiesce(n.ply+1, -threshold, 1-threshold); score >= threshold {
			score = -w.search(n.ply+1, n.depth-4, -threshold, 1-threshold, !n.expectCut)
		}
		if score >= threshold && !w.stopped {
			w.table.store(w.key(&n.pos), m, score, n.depth-3, n.ply, lower, n.known.principal())
			return score, true
		}
	}
	return 0, false
}

// nullMove cuts a node whose side is still ahead after passing (null move pruning).
// That is wrong when every move does harm, so a real search checks the deep
// cuts, and those of a side with a single piece.
func (w *worker) nullMove(n *node, depth int) (score int, cut bool) {
	w.play(n.ply, core.NoMove)
	score = -w.search(n.ply+1, depth, -n.beta, -n.alpha, !n.expectCut)
	pieces := n.pos.ByColor(n.pos.Turn()) &^ n.pos.ByRole(core.Pawn)
	if score >= n.beta && (depth >= 5 || n.depth >= 6 && pieces.Count() == 2) {
		n.verifying = true
		score = w.search(n.ply, max(depth, 3), n.alpha, n.beta, false)
		n.verifying = false
	}
	return min(score, MateBound-1), score >= n.beta
}

// decisive is an advantage so large that what is left to find is the mate.
const decisive = 1500

func hasPieces(pos *core.Position, c core.Color) bool {
	return (pos.ByColor(c) &^ pos.ByRole(core.Pawn)).Several()
}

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

// A candidate is a move about to be searched.
type candidate struct {
	move    core.Move
	count   int // its place in the order, from 1
	quiet   bool
	history int
}

func (w *worker) candidate(n *node, m core.Move, count int) candidate {
	c := candidate{move: m, count: count, quiet: n.pos.IsQuiet(m)}
	if c.quiet {
		c.history = w.history.quietScore(n.frame, m)
	}
	return c
}

// prunes reports whether a move is too unlikely to beat alpha to be searched.
func (w *worker) prunes(n *node, c *candidate, alpha int) bool {
	p := &w.params
	if !c.quiet {
		hope := n.static + p.CaptureFutilityPerPly*(n.depth+1)
		if n.depth <= 4 && !n.inCheck && hope <= alpha && alpha < decisive && futile(n.frame, c.move, alpha-hope) {
			return true
		}
		return n.depth <= 8 && n.picker.stage == tryBadNoisy && !Gains(&n.pos, c.move, -p.CaptureLoss*n.depth)
	}
	if !hasPieces(&n.pos, n.pos.Turn()) || n.depth > 1 && (alpha >= decisive || !n.pos.ByColor(n.pos.Turn().Other()).Several()) {
		return false
	}
	if n.picker.checks(&n.pos, c.move) {
		return n.depth <= 2 && !Gains(&n.pos, c.move, 0)
	}
	depth := max(0, n.depth-1-(3*plyParts/4+logProduct(n.depth, c.count))/plyParts+c.history/8192)
	place := c.count - c.history/7000 // a good history is worth a few places in the order
	late := place > (p.LateMoves+weigh(n.depth*n.depth, p.LateGrowth))/(2-oneIf(n.improving))
	isFutile := !n.inCheck && depth <= 7 && n.static+p.Futility+p.FutilityPerPly*depth <= alpha
	if (late || isFutile) && (!n.principal || n.ply > 2) {
		n.picker.skipQuiet = true
		return true
	}
	return n.depth <= 4 && c.history < -p.HistoryPruning*n.depth || !Gains(&n.pos, c.move, -p.QuietLoss*depth*depth-20)
}

// Reductions are summed in fractions of a ply.
const plyParts = 1024

// logs holds 21·ln(n), so that a product of two is in plyParts.
var logs = func() (table [64]int) {
	for n := 1; n < len(table); n++ {
		table[n] = int(21 * math.Log(float64(n)))
	}
	return table
}()

func logProduct(depth, count int) int {
	return logs[min(depth, 63)] * logs[min(count, 63)]
}

// reduction returns how many plies less the move just played deserves (late move reduction).
func (w *worker) reduction(n *node, c *candidate) int {
	if n.depth < 3 || c.count <= 1+oneIf(n.principal) || !c.quiet && n.picker.stage != tryBadNoisy && !n.expectCut {
		return 0
	}
	hashNoisy := n.known.move() != core.NoMove && !n.pos.IsQuiet(n.known.move())
	plies := oneIf(hashNoisy && c.quiet) + oneIf(w.frames[n.ply+1].cutoffs > 3) -
		oneIf(n.principal || n.known.principal()) -
		oneIf(!c.quiet || c.move == n.killer) -
		oneIf(w.frames[n.ply+1].pos.Checkers() != 0)
	p := &w.params
	parts := p.Reduction + weigh(logProduct(n.depth, c.count), p.ReductionGrowth) - weigh(c.history, p.HistoryWeight) +
		p.NotImproving*oneIf(!n.improving) + p.ExpectedCut*oneIf(n.expectCut) +
		p.HashFailLow*oneIf(n.known != 0 && n.known.score(n.ply) <= n.alpha)
	// Where the evaluation is often wrong, a late move is likelier to matter.
	parts -= min(abs(weigh(n.correction(), p.Correction))/4, 1200)
	return (parts + plies*plyParts) / plyParts
}
