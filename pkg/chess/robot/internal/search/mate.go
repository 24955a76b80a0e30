package search

import "example.com/game/pkg/chess/internal/core"

// The selective search dismisses just the moves that composers love: the quiet
// sacrifice, the waiting move. So a thorough search also tries every move for
// short mates: in two at depth 8, in three at depth 14, in four at depth 20.

// proveMate reports whether it has found a quicker mate than the search, and if
// so brings its move to the front.
func (w *worker) proveMate() bool {
	moves := (w.depth + 4) / 6
	if (w.depth+4)%6 != 0 || moves < 2 || moves > 4 || w.roots[0].score > Mate-2*moves {
		return false
	}
	for i := range w.roots {
		r := &w.roots[i]
		if child := w.play(0, r.move); w.cannotEscape(1, moves-1) {
			r.line.set(r.move, &child.line)
			r.score = Mate - r.line.len
			toFront(w.roots, i)
			return true
		}
	}
	return false
}

// forcesMate reports whether the side to move at ply mates within so many moves.
func (w *worker) forcesMate(ply, moves int) bool {
	f := &w.frames[ply]
	for _, m := range f.allMoves() {
		child := w.play(ply, m)
		if (moves > 1 || child.pos.Checkers() != 0) && w.cannotEscape(ply+1, moves-1) {
			f.line.set(m, &child.line)
			return true
		}
	}
	return false
}

// cannotEscape reports whether the side to move at ply is mated, or will be
// within so many moves. Its line is the longest resistance.
func (w *worker) cannotEscape(ply, moves int) bool {
	f := &w.frames[ply]
	f.line.len = 0
	defences := f.allMoves()
	if len(defences) == 0 {
		return f.pos.Checkers() != 0
	}
	if moves == 0 || w.stopped || w.drawn(ply) {
		return false
	}
	for _, m := range defences {
		child, mated := w.play(ply, m), false
		for within := 1; within <= moves && !mated && !w.drawn(ply+1); within++ {
			mated = w.forcesMate(ply+1, within)
		}
		if !mated {
			return false
		}
		if child.line.len >= f.line.len {
			f.line.set(m, &child.line)
		}
	}
	return true
}

// allMoves lists the legal moves, captures first.
func (f *frame) allMoves() []core.Move {
	list := &f.picker.list
	list.Len = 0
	f.pos.Generate(list, core.Noisy)
	f.pos.Generate(list, core.Quiet)
	return list.Slice()
}
