package search

import (
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

// A Handicap makes the search err as people do. The zero value is none.
type Handicap struct {
	// Oversight is the chance, in percent and below 100, of not noticing a plain
	// capture by the opponent. Other moves are harder or easier to see.
	Oversight int
	// Noise is the most by which a move may be overrated.
	Noise int
	// NoTables hides the solved endings.
	NoTables bool
	// JustMoved holds the piece that the opponent has just played, if any.
	JustMoved core.Bitboard
	// Seed chooses the moves overlooked and the moves overrated.
	Seed uint64
}

// overlooks reports whether m goes unnoticed while looking ahead.
func (h *Handicap) overlooks(f *frame, ply int, m core.Move) bool {
	return h.Oversight != 0 && h.missesAhead(f, ply, m)
}

func (h *Handicap) missesAhead(f *frame, ply int, m core.Move) bool {
	odds := obscurity(&f.pos, m)
	if m.To() == f.last.To() {
		odds /= 3
	}
	if ply%2 == 0 { // people look harder at their own plans than at the opponent's
		odds /= 2
	}
	return h.misses(m, odds)
}

// noticed removes the root moves that the player does not think of. One always remains.
func (h *Handicap) noticed(pos *core.Position, moves []rootMove) []rootMove {
	missed := func(r rootMove) bool { return h.missesNow(pos, r.move) }
	if h.Oversight == 0 || !slices.ContainsFunc(moves, func(r rootMove) bool { return !missed(r) }) {
		return moves
	}
	return slices.DeleteFunc(moves, missed)
}

// missesNow reports whether m goes unnoticed on the board itself, where moves are
// far easier to see. A mate is always seen, and so is a piece that was just put
// where it can be taken.
func (h *Handicap) missesNow(pos *core.Position, m core.Move) bool {
	odds := obscurity(pos, m) / 4
	switch {
	case h.JustMoved.Has(m.To()):
		return false
	case Gains(pos, m, 2*worth[core.Pawn]):
		odds /= 4
	}
	if !h.misses(m, odds) {
		return false
	}
	after := *pos
	after.Play(m)
	return after.Checkers() == 0 || after.CountMoves() > 0
}

// plain is the obscurity of a short capture forwards.
const plain = 48

// obscurity says how hard a move is to see. Long, backward and quiet moves are
// harder, and a way out of check is never missed.
func obscurity(pos *core.Position, m core.Move) int {
	if pos.Checkers() != 0 {
		return 0
	}
	odds := plain * (2 + core.Between(m.From(), m.To()).Count()) / 2
	if rise := m.To().Rank() - m.From().Rank(); rise != 0 && rise > 0 == (pos.Turn() == core.Black) {
		odds *= 2
	}
	if pos.IsQuiet(m) {
		odds *= 2
	}
	return odds
}

// misses draws whether m goes unnoticed, with the odds of Oversight multiplied by
// obscurity/plain. The draw is the same throughout a search, as a blind spot is.
func (h *Handicap) misses(m core.Move, obscurity int) bool {
	missed, seen := h.Oversight*obscurity, (100-h.Oversight)*plain
	return roll(h.Seed, m, missed+seen) < missed
}

// noise returns by how much a root move is overrated. In the opening even a
// beginner likes to castle, and sees no point in moving the king or a rook, or in
// taking a piece back home.
func (h *Handicap) noise(pos *core.Position, m core.Move) int {
	if pos.Ply() < openingPlies && pos.Occupied().Count() >= openingPieces && pos.IsQuiet(m) {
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
