package retrograde

import "example.com/game/pkg/chess/internal/core"

// findConversions writes in a row the value of each position's best capture or promotion.
func (s *solver) findConversions(row int, p Placement) {
	occupied, us := p.occupied(), p.turn
	for i, piece := range p.pieces[:s.Material.Len()] {
		from, other := p.squares[i], p.pieces[1-i]
		if piece.Color() != us {
			s.kingTakes(row, p, i)
			continue
		}
		if to := p.squares[1-i]; other != core.NoPiece && other.Color() != us && attacks(piece, from, occupied).Has(to) {
			after := p
			after.pieces[1-i], after.squares[i] = core.NoPiece, to
			s.pieceArrives(row, after, i, ^core.Between(from, to))
		}
		if to := ahead(us, from); piece.Role() == core.Pawn && (lastRanks &^ occupied).Has(to) {
			after := p
			after.squares[i] = to
			s.pieceArrives(row, after, i, ^to.Bit())
		}
	}
}

// kingTakes considers the capture of the piece at index i by the king.
func (s *solver) kingTakes(row int, p Placement, i int) {
	prey := p.squares[i]
	p.pieces[i] = core.NoPiece
	if p.turn == core.White {
		if core.KingAttacks(p.kings[core.White]).Has(prey) {
			p.kings[core.White] = prey
			s.convert(row, p, core.Everywhere)
		}
		return
	}
	p.kings[core.Black], p.turn = prey, core.White
	after := s.solved.Value(p)
	for b := core.KingAttacks(prey) & s.undecided[row]; b != 0; b &= b - 1 {
		s.offer(row, b.First(), after)
	}
}

// pieceArrives considers a move that has brought the piece at index i to its
// square: all four promotions, if it is a pawn on the last rank.
func (s *solver) pieceArrives(row int, after Placement, i int, kings core.Bitboard) {
	if after.pieces[i].Role() != core.Pawn || !lastRanks.Has(after.squares[i]) {
		s.convert(row, after, kings)
		return
	}
	for role := core.Knight; role <= core.Queen; role++ {
		after.pieces[i] = core.MakePiece(after.turn, role)
		s.convert(row, after, kings)
	}
}

// convert considers a move during which Black's king stays on one of some squares.
func (s *solver) convert(row int, after Placement, kings core.Bitboard) {
	after.turn = after.turn.Other()
	for b := kings & s.undecided[row]; b != 0; b &= b - 1 {
		after.kings[core.Black] = b.First()
		s.offer(row, b.First(), s.solved.Value(after))
	}
}

// offer keeps a conversion if it is legal, and the best so far.
func (s *solver) offer(row int, king core.Square, after Value) {
	best := &s.Values[64*row+int(king)]
	if v := after.Previous(); after != illegal && (!s.converts[row].Has(king) || v.Score() > Value(*best).Score()) {
		*best = byte(v)
		s.converts[row] |= king.Bit()
	}
}

// dueConversions returns the positions of a row whose best conversion is a mate
// of value v, and notes when the next one is due.
func (s *solver) dueConversions(row int, v Value) (due core.Bitboard) {
	next := Draw
	for b := s.converts[row] & s.undecided[row]; b != 0; b &= b - 1 {
		switch best := Value(s.Values[64*row+int(b.First())]); {
		case best == Draw:
		case best == v:
			due |= b & -b
		case next == Draw || best < next:
			next = best
		}
	}
	s.converts[row] &^= due
	s.next[row] = next
	return due
}

// awaitsConversion reports whether a later pass has a conversion to count.
func (s *solver) awaitsConversion() bool {
	for row, next := range s.next {
		if next != Draw && s.undecided[row] != 0 {
			return true
		}
	}
	return false
}
