package search

import (
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

// A rootMove is a move of the position searched, with what is known of it.
type rootMove struct {
	move  core.Move
	score int // with noise, unless it is a mate
	noise int
	nodes int64
	line  line
}

// prepare readies the worker for a new search.
func (w *worker) prepare(j *job) {
	w.job, w.stopped, w.params = j, false, Tuned()
	if j.Parameters != nil {
		w.params = *j.Parameters
	}
	w.nodes, w.finished, w.deepest = 0, 0, 0
	w.reported.Store(0)
	if j.Decide { // a new move of a game
		w.history.fade()
	}

	root := &w.frames[0]
	past := j.Past[max(0, len(j.Past)-fiftyMoves):]
	copy(w.keys[fiftyMoves-len(past):], past)
	w.keys[fiftyMoves] = j.Position.Key()
	root.pos, root.reach = j.Position, min(len(past), j.Position.HalfmoveClock())
	for i := range root.after {
		root.after[i] = &w.history.continuation[core.NoPiece][i]
	}
	w.frames[1].cutoffs = 0
	root.threats = threatsTo(&root.pos)
	w.history.findCorrections(root)
	static := w.evaluate(0)

	w.roots = w.roots[:0]
	root.picker.start(w.table.probe(w.key(&root.pos)).move(), core.NoMove, false)
	for m := root.picker.pick(root, &w.history); m != core.NoMove; m = root.picker.pick(root, &w.history) {
		if len(j.Moves) == 0 || slices.Contains(j.Moves, m) {
			noise := j.noise(&root.pos, m)
			r := rootMove{move: m, noise: noise, score: static + noise}
			r.line.set(m, new(line))
			w.roots = append(w.roots, r)
		}
	}
	w.roots = j.noticed(&root.pos, w.roots)
}

// deepen searches one ply deeper each time until a limit is reached (iterative
// deepening). Each iteration fills the table and the history that order the
// next. It calls report after each.
func (w *worker) deepen(report func()) {
	var changedAt int64 // the nodes searched when the best move last changed
	for w.depth = 1; w.depth <= w.job.Depth; w.depth++ {
		move, score := w.roots[0].move, w.roots[0].score
		lines := w.roots[:min(w.job.Lines, len(w.roots))]
		for i := range lines {
			if w.aspirationSearch(w.roots[i:]); w.stopped {
				return
			}
		}
		slices.SortStableFunc(lines, func(a, b rootMove) int { return b.score - a.score })
		w.finished = w.depth
		if w.roots[0].move != move {
			changedAt = w.nodes
		}
		if w.main {
			proved := w.job.Thorough && w.proveMate()
			report()
			if w.stopped || proved && len(lines) == 1 || w.enough(changedAt, abs(w.roots[0].score-score)) {
				return
			}
		}
	}
}

// enough reports whether another iteration is not worth starting.
func (w *worker) enough(changedAt int64, swing int) bool {
	j, best := w.job, &w.roots[0]
	if j.Nodes > 0 && j.nodesLeft.Load() <= w.nodes%pollEvery || j.SoftNodes > 0 && w.nodes >= j.SoftNodes {
		return true
	}
	// Deeper search would not change a forced move, nor a mate seen well within the depth.
	settled := len(w.roots) == 1 || isMate(best.score) && w.depth >= 2*(Mate-abs(best.score))+4
	if j.Decide && settled {
		return true
	}
	share := func(nodes int64) float64 { return float64(nodes) / float64(w.nodes) }
	return j.Time.spent(j.elapsed(), iteration{effort: share(best.nodes), late: share(changedAt), swing: swing, ply: j.Position.Ply()})
}

// aspirationSearch brings the best of moves to the front. It bets on a score near the
// last, and widens the window each time it loses (aspiration windows).
func (w *worker) aspirationSearch(moves []rootMove) {
	alpha, beta, margin := -infinity, infinity, max(w.params.Aspiration, 2)+abs(moves[0].score)/32
	if w.depth >= 4 {
		alpha, beta = max(moves[0].score-margin, -infinity), min(moves[0].score+margin, infinity)
	}
	for depth := w.depth; !w.stopped; margin += margin / 2 {
		switch score := w.searchRoot(moves, depth, alpha, beta); {
		case score <= alpha:
			alpha, beta, depth = max(score-margin, -infinity), (alpha+beta)/2+1, w.depth
		case score >= beta:
			beta = min(score+margin, infinity)
			if score < decisive {
				depth = max(depth-1, w.depth-3, 1)
			}
		default:
			return
		}
	}
}

// searchRoot moves each move that beats alpha to the front, so that a search
// stopped halfway still knows its best move.
func (w *worker) searchRoot(moves []rootMove, depth, alpha, beta int) int {
	root := &w.frames[0]
	n := node{frame: root, depth: depth, principal: true, inCheck: root.pos.Checkers() != 0}
	w.assess(&n)
	best := noScore
	for i := range moves {
		r, nodes := &moves[i], w.nodes
		n.count = i + 1
		c := w.candidate(&n, r.move)
		n.picker.stage = tryQuiet // no capture is taken for a losing one
		child := w.play(0, r.move)
		score := overrate(w.searchChild(&n, &c, depth-1, overrate(alpha, -r.noise), overrate(beta, -r.noise)), r.noise)
		r.nodes += w.nodes - nodes
		if w.stopped {
			break
		}
		best = max(best, score)
		if score > alpha {
			alpha, r.score = score, score
			// Past beta there is no line, so the best move keeps that of the last depth.
			if score < beta || i > 0 || isMate(score) {
				r.line.set(r.move, &child.line)
			}
			toFront(moves, i)
			if score >= beta {
				break
			}
		}
	}
	return best
}

func toFront(moves []rootMove, i int) {
	chosen := moves[i]
	copy(moves[1:i+1], moves[:i])
	moves[0] = chosen
}

// overrate adds noise to a score, unless it is a mate: those are never misjudged.
func overrate(score, noise int) int {
	if isMate(score) {
		return score
	}
	return clamp(score+noise, MateBound-1)
}
