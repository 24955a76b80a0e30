package search

import "example.com/game/pkg/chess/internal/core"

// cutEarly tries to settle a null-window node without going through its moves.
func (w *worker) cutEarly(n *node) (score int, cut bool) {
	if isMate(n.beta) || !n.pos.ByColor(n.pos.Turn()).Several() {
		return 0, false // a lone king may be stalemated, or about to be mated
	}
	guess, threatened, p := n.guess, oneIf(n.threats.hit(&n.pos)), &w.params
	// Reverse futility: too far ahead to be caught in the plies left.
	if n.depth <= 8 && guess >= n.beta && int(n.odds) > p.ReverseFutility+p.ReverseFutilityPerPly*n.depth+p.Threatened*threatened {
		return (guess + n.beta) / 2, true
	}
	// Razoring: too far behind for anything but a capture to help.
	if n.depth <= 3 && guess+p.Razoring*n.depth < n.alpha && hasPieces(&n.pos, n.pos.Turn().Other()) && n.alpha < decisive {
		if score := w.quiesce(n.ply, n.alpha, n.beta); score <= n.alpha {
			return score, true
		}
	}
	ahead := n.expectCut && guess >= n.beta && n.static >= n.beta+100-10*n.depth
	if n.depth >= 3 && ahead && n.last != core.NoMove && !n.verifying && hasPieces(&n.pos, n.pos.Turn()) {
		reduction := (p.NullReduction+p.NullPerPly*n.depth)/plyParts + min(3, (guess-n.beta)/200)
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
		w.prefetch(n.pos.KeyAfter(m))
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
