package search

import "example.com/game/pkg/chess/internal/core"

// The search's tables outgrow the processor's cache, and a read from memory takes a
// good part of a node's time. So each is asked for as soon as its place is known.

// prefetch asks for what the cache and the table know of a position.
func (w *worker) prefetch(key uint64) {
	tag, entry := w.cache.slot(key)
	prefetchEntries(tag, entry, w.table.bucket(key^w.job.salt))
}

// prefetchHistory asks for the continuation histories that rank f's quiet moves.
func (f *frame) prefetchHistory() {
	pawn := core.MakePiece(f.pos.Turn(), core.Pawn) & 15
	for _, back := range [...]int{0, 1, 3} { // as in sumHistory
		prefetchSide((*sideHistory)(f.after[back][pawn:]))
	}
}

// A sideHistory is one colour's part of a pieceToHistory.
type sideHistory = [6][64]historyScore
