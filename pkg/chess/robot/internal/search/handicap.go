package search

import "example.com/game/pkg/chess/internal/core"

// A Handicap makes the search err as people do. The zero value is none.
type Handicap struct {
	// Oversight is the chance, in percent, of not noticing a given move while
	// looking ahead.
	Oversight int
	// Noise is the most by which a move may be overrated.
	Noise int
	// Seed chooses the moves overlooked and the moves overrated.
	Seed uint64
}

// overlooks reports whether m goes unnoticed. The same move stays unnoticed
// throughout a search, as a blind spot does. Moves from afar are missed more
// often, taking the piece that has just moved less, a way out of check never.
func (h *Handicap) overlooks(f *frame, m core.Move) bool {
	return h.Oversight != 0 && h.blindTo(f, m)
}

func (h *Handicap) blindTo(f *frame, m core.Move) bool {
	if f.pos.Checkers() != 0 {
		return false
	}
	chance := h.Oversight
	if core.Between(m.From(), m.To()).Several() {
		chance += chance / 2
	}
	if m.To() == f.last.To() {
		chance /= 3
	}
	return roll(h.Seed, m, 100) < chance
}

// noise returns by how much a root move is overrated. In the opening even a
// beginner likes to castle, and sees no point in moving the king or a rook, or in
// taking a piece back home.
func (h *Handicap) noise(pos *core.Position, m core.Move) int {
	if pos.Ply() < openingPlies && pos.Occupied().Count() >= openingPieces && isQuiet(pos, m) {
		switch role := pos.PieceAt(m.From()).Role(); {
		case pos.IsCastling(m):
			return h.Noise
		case role == core.King, role == core.Rook, core.HomeRank(pos.Turn()).Has(m.To()):
			return 0
		}
	}
	return roll(^h.Seed, m, h.Noise+1)
}

// The opening lasts until so many plies are played, or fewer pieces are left.
const (
	openingPlies  = 28
	openingPieces = 22
)

// roll returns a number below sides that depends on seed and m alone.
func roll(seed uint64, m core.Move, sides int) int {
	x := (seed ^ uint64(m)) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return int(x >> 32 * uint64(sides) >> 32)
}
