package core

// IsLegal reports whether any sixteen bits are a legal move here.
func (p *Position) IsLegal(m Move) bool {
	from, to, us := m.From(), m.To(), p.ByColor(p.turn)
	if !us.Has(from) {
		return false
	}
	role := p.board[from].Role()
	if role == Pawn && lastRanks.Has(to) {
		if m.Promotion() < Knight || m.Promotion() > Queen {
			return false
		}
	} else if m.Promotion() != NoRole {
		return false
	}
	if p.IsCastling(m) {
		return p.kingTargets(from, Everywhere).Has(to)
	}
	if !(p.Reach(from) &^ us).Has(to) {
		return false
	}
	harmless := p.checkers == 0 && role != King && !p.pins.Has(from) && !p.IsEnPassant(m)
	return harmless || p.CheckersAfter(m) == 0
}

// Reach returns where the mover's piece on a square attacks or, for a pawn, can
// go, with no regard for its king. Castling is left out.
func (p *Position) Reach(from Square) Bitboard {
	occupied := p.Occupied()
	if role := p.PieceAt(from).Role(); role != Pawn {
		return Attacks(role, from, occupied)
	}
	step := forward(p.turn)
	reach := from.Bit().rotate(step) &^ occupied
	if from.Rank() == 1+5*int(p.turn) {
		reach |= reach.rotate(step) &^ occupied
	}
	prey := p.ByColor(p.turn.Other())
	if p.enPassant != 0 {
		prey |= p.enPassant.Bit()
	}
	return reach | PawnAttacks(p.turn, from)&prey
}

// IsEnPassant reports whether m captures en passant.
func (p *Position) IsEnPassant(m Move) bool {
	return m.To() == p.enPassant && p.enPassant != 0 && p.board[m.From()].Role() == Pawn
}

// Captured returns the kind of piece that m takes, or NoRole.
func (p *Position) Captured(m Move) Role {
	if p.IsEnPassant(m) {
		return Pawn
	}
	if p.ByColor(p.turn).Has(m.To()) { // castling
		return NoRole
	}
	return p.board[m.To()].Role()
}

// IsQuiet reports whether m neither captures nor promotes.
func (p *Position) IsQuiet(m Move) bool {
	return Move(p.byColor[^p.turn&1]>>m.To()&1)|m>>12 == 0 && !p.IsEnPassant(m)
}
