package search

import "example.com/game/pkg/chess/internal/core"

// quiesce plays out the captures that do not lose material, and the answers to
// a check, so that the evaluation is only trusted in quiet positions.
func (w *worker) quiesce(ply, alpha, beta int) int {
	f := &w.frames[ply]
	pos := &f.pos
	f.line.len = 0
	w.deepest = max(w.deepest, ply)
	if w.stopped || w.drawn(ply) {
		return draw
	}
	if score, ok := w.solved(ply); ok {
		return score
	}
	if ply >= MaxPly-1 {
		return w.evaluate(ply)
	}
	// The table comes second, which leaves its entry the time to reach the cache.
	inCheck := pos.Checkers() != 0
	best, static := ply-Mate, noScore
	if !inCheck {
		static = w.evaluate(ply)
	}
	known := w.table.probe(w.key(pos))
	if beta-alpha == 1 && known.beats(beta, ply) {
		return known.score(ply)
	}

	if inCheck {
		f.threats = threats{}
	} else {
		if !pos.ByColor(pos.Turn()).Several() && pos.CountMoves() == 0 {
			return draw // the evaluation would take this stalemate for a win
		}
		if best = known.refine(static, ply); best >= beta {
			if beta-alpha == 1 && !isMate(beta) {
				return (best + beta) / 2 // standing pat overstates the margin
			}
			return best
		}
		alpha = max(alpha, best)
	}

	bestMove := core.NoMove
	f.picker.start(known.move(), core.NoMove, !inCheck)
	for m := f.picker.pick(f, &w.history); m != core.NoMove; m = f.picker.pick(f, &w.history) {
		if best > -MateBound && f.picker.stage == tryBadNoisy {
			break
		}
		w.prefetch(pos.KeyAfter(m))
		if !inCheck && w.job.overlooks(f, ply, m) {
			continue
		}
		if hope := static + w.params.CaptureFutility; !inCheck && hope <= alpha && futileCapture(f, m, alpha-hope) {
			best = max(best, hope)
			continue
		}
		w.play(ply, m)
		score := -w.quiesce(ply+1, -beta, -alpha)
		if w.stopped {
			return draw
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if score >= beta {
				break
			}
		}
		f.picker.skipQuiet = best > -MateBound // one way out of check is enough
	}
	if best > beta && beta-alpha <= 1 && !isMate(best) && !isMate(beta) {
		best = (best + beta) / 2 // as for standing pat
	}
	kind := upper
	if best >= beta {
		kind = lower
	}
	w.table.store(w.key(pos), bestMove, best, 0, ply, kind, known.principal())
	return best
}

// futileCapture reports whether m wins at most two thirds of lag, and has no other
// point: it is no recapture, no promotion and no direct check.
func futileCapture(f *frame, m core.Move, lag int) bool {
	pos := &f.pos
	if m.To() == f.last.To() || m.Promotion() != core.NoRole || Gains(pos, m, lag*2/3+1) {
		return false
	}
	return !core.Attacks(pos.PieceAt(m.From()).Role(), m.To(), pos.Occupied()).Has(pos.King(pos.Turn().Other()))
}
