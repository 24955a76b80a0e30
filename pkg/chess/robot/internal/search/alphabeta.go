package search

import "example.com/game/pkg/chess/internal/core"

// A node is one call of the search.
type node struct {
	*frame
	ply, depth  int
	alpha, beta int
	known       entry // what the table says
	principal   bool  // searched with an open window
	expectCut   bool  // expected to fail high
	inCheck     bool
	improving   bool // the evaluation is higher than two plies ago
	guess       int  // the evaluation, refined by the table; unset in check
	odds        odds // of a cutoff; unset in check
}

// search returns the score of the position at ply: exact if it lies between
// alpha and beta, a bound otherwise. Once w.stopped is set, scores mean nothing.
func (w *worker) search(ply, depth, alpha, beta int, expectCut bool) int {
	if depth <= 0 {
		return w.quiesce(ply, alpha, beta)
	}
	f := &w.frames[ply]
	f.line.len = 0
	if w.stopped || w.drawn(ply) {
		return draw
	}
	if score, ok := w.solved(ply); ok && (beta-alpha == 1 || !isMate(score) || ply >= MaxPly-1) {
		return score // a principal line goes on, to show the way to the mate
	}
	if ply >= MaxPly-1 {
		return w.evaluate(ply)
	}
	n := node{
		frame: f, ply: ply, depth: min(depth, MaxPly),
		alpha: max(alpha, ply-Mate), beta: min(beta, Mate-ply-1), // no mate is quicker than one here
		principal: beta-alpha > 1, expectCut: expectCut, inCheck: f.pos.Checkers() != 0,
	}
	if n.alpha >= n.beta {
		return n.alpha
	}
	if f.excluded != core.NoMove {
		w.forecast(&n)
		return w.searchMoves(&n, 0)
	}

	w.assess(&n) // first, which leaves the table's entry the time to reach the cache
	n.known = w.table.probe(w.key(&f.pos))
	if !n.principal && n.known.depth() >= depth && n.known.beats(beta, ply) && f.pos.HalfmoveClock() < fiftyMoves-10 {
		w.penaliseLastMove(&n)
		return n.known.score(ply)
	}
	n.threats = threatsTo(&n.pos)
	w.judgeLastMove(&n)
	w.forecast(&n)
	if !n.principal && !n.inCheck {
		if score, cut := w.cutEarly(&n); cut {
			return score
		}
	}
	if n.depth >= 5 && (n.principal || expectCut) && n.known.move() == core.NoMove {
		n.depth-- // its moves would come in a poor order (internal iterative reduction)
	}
	extension, score, cut := w.singular(&n)
	if cut {
		return score
	}
	return w.searchMoves(&n, extension)
}

// assess takes the static measures of a node.
func (w *worker) assess(n *node) {
	n.static, n.count = noScore, 1 // a null move or a ProbCut capture counts as the first move
	w.frames[n.ply+1].killer, w.frames[n.ply+2].cutoffs = core.NoMove, 0
	if !n.inCheck {
		n.static = w.evaluate(n.ply)
		n.improving = n.ply < 2 || n.static > w.frames[n.ply-2].static
	}
}

// judgeLastMove learns from what the quiet move that led to a node did to the
// evaluation: it mends the move's history, and its reduction.
func (w *worker) judgeLastMove(n *node) {
	parent := &w.frames[n.ply-1]
	if !n.quiet || n.inCheck || n.verifying || parent.static == noScore {
		return
	}
	gain := -n.static - parent.static
	if n.known == 0 { // once is enough
		w.history.quietEntry(parent, n.last).add(clamp(w.params.GainBonus*gain+300, 1400))
	}
	switch {
	case n.reduced >= 3 && gain > 0:
		n.depth++
	case n.reduced >= 1 && n.depth >= 2 && gain < -80:
		n.depth--
	}
}

// penaliseLastMove lowers the history of the quiet move that led to a node, if it was
// among the first tried and the table already holds its refutation.
func (w *worker) penaliseLastMove(n *node) {
	parent := &w.frames[n.ply-1]
	if n.quiet && parent.count <= 3 && n.known.move() != core.NoMove && n.known.score(n.ply) >= n.beta {
		w.history.addQuiet(parent, n.last, -w.params.bonus(n.depth+1)/2)
	}
}

// searchMoves tries the moves of a node. The hash move is searched deeper by extension.
func (w *worker) searchMoves(n *node, extension int) int {
	best, bestMove := noScore, core.NoMove
	alpha, tried := n.alpha, n.tried[:0]
	n.count = 0
	n.picker.start(n.known.move(), n.killer, false)
	if w.futileNode(n) {
		n.picker.onlyChecks, best = true, min(n.guess, alpha)
	} else {
		n.prefetchHistory()
	}
	for m := n.picker.pick(n.frame, &w.history); m != core.NoMove; m = n.picker.pick(n.frame, &w.history) {
		if m == n.excluded {
			continue
		}
		w.prefetch(n.pos.KeyAfter(m))
		n.count++
		if w.job.overlooks(n.frame, n.ply, m) {
			continue
		}
		c := w.candidate(n, m)
		if best > -MateBound && m != n.known.move() && w.prunes(n, &c, alpha) {
			continue
		}
		depth := n.depth - 1
		child := w.play(n.ply, m)
		if m == n.known.move() {
			depth += extension
			child.doubled += oneIf(extension > 1)
		}
		if depth <= 0 && w.extendsCheck(n, m) {
			depth++
		}
		score := w.searchChild(n, &c, depth, alpha, n.beta)
		if w.stopped {
			return draw
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if n.principal {
				n.line.set(m, &child.line)
			}
			if score >= n.beta {
				unexpected := !n.inCheck && n.static <= n.alpha
				bonus := w.params.bonus(n.depth + oneIf(score > n.beta+60) + oneIf(unexpected))
				w.history.reward(n.frame, m, tried, bonus, min(weigh(bonus, w.params.Malus), historyLimit))
				n.cutoffs++
				break
			}
			if n.depth > 2 && n.depth < 12 && !isMate(score) {
				n.depth-- // a second improvement is less likely
			}
		}
		if len(tried) < cap(tried) {
			tried = append(tried, m)
		}
	}

	switch {
	case n.excluded != core.NoMove:
		return max(best, -MateBound)
	case n.count == 0 && n.inCheck:
		return n.ply - Mate
	case n.count == 0 && n.pos.CountMoves() == 0: // a futile node may have moves that it never picked
		return draw
	case best == noScore: // every move was overlooked
		return n.static
	case bestMove == core.NoMove && n.quiet && n.expectCut:
		w.history.addQuiet(&w.frames[n.ply-1], n.last, w.params.bonus(n.depth)) // it was better than thought
	case best >= n.beta && !n.principal && !isMate(best) && !isMate(n.beta):
		best = (best*n.depth + n.beta) / (n.depth + 1) // a shallow cutoff overstates its margin
	}
	w.remember(n, bestMove, best)
	return best
}

// searchChild searches the move just played (principal variation search). Any
// move but the first is expected to fail, which a null window and a reduced
// depth show cheaply; only one that beats alpha is searched in full.
func (w *worker) searchChild(n *node, c *candidate, depth, alpha, beta int) int {
	ply := n.ply + 1
	if n.count > 1 {
		reduced := min(depth, max(1, depth-w.reduction(n, c)))
		w.frames[ply].reduced = depth - reduced
		score := -w.search(ply, reduced, -alpha-1, -alpha, reduced < depth || !n.expectCut)
		w.frames[ply].reduced = 0
		if score > alpha && reduced < depth {
			depth += oneIf(score > alpha+w.params.Deeper+2*depth && n.ply > 0 && n.ply < 2*w.depth)
			score = -w.search(ply, depth, -alpha-1, -alpha, !n.expectCut)
			if c.quiet && score > alpha {
				w.history.addQuiet(n.frame, c.move, w.params.bonus(depth)) // it did not deserve the reduction
			}
		}
		if score <= alpha || !n.principal {
			return score
		}
	}
	return -w.search(ply, depth, -beta, -alpha, !n.principal && !n.expectCut)
}

// remember stores a node's result, and learns how far off its evaluation was.
func (w *worker) remember(n *node, move core.Move, score int) {
	kind := boundOf(score, n.alpha, n.beta)
	w.table.store(w.key(&n.pos), move, score, n.depth, n.ply, kind, n.principal || n.known.principal())
	if n.inCheck || isMate(score) || move != core.NoMove && !n.pos.IsQuiet(move) {
		return
	}
	if score > n.static && kind&lower != 0 || score < n.static && kind&upper != 0 {
		n.updateCorrection((score - n.static) * n.depth * w.params.CorrectionRate)
	}
}
