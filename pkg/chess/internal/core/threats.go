package core

func (p *Position) diagonalSliders() Bitboard { return p.byRole[Bishop] | p.byRole[Queen] }
func (p *Position) straightSliders() Bitboard { return p.byRole[Rook] | p.byRole[Queen] }

// AttackersTo returns the pieces of both colours that attack s, when the
// squares that block a line are those of occupied.
func (p *Position) AttackersTo(s Square, occupied Bitboard) Bitboard {
	return (PawnAttacks(White, s)&p.byColor[Black]|PawnAttacks(Black, s)&p.byColor[White])&p.byRole[Pawn] |
		KnightAttacks(s)&p.byRole[Knight] |
		KingAttacks(s)&p.byRole[King] |
		BishopAttacks(s, occupied)&p.diagonalSliders() |
		RookAttacks(s, occupied)&p.straightSliders()
}

func (p *Position) findCheckers() {
	king, them := p.King(p.turn), p.ByColor(p.turn.Other())
	checkers := PawnAttacks(p.turn, king)&p.byRole[Pawn] | KnightAttacks(king)&p.byRole[Knight]
	occupied := p.Occupied()
	checkers |= BishopAttacks(king, occupied)&p.diagonalSliders() | RookAttacks(king, occupied)&p.straightSliders()
	p.checkers = checkers & them
}

// Pinned returns the pieces of c that alone shield their king from a slider.
func (p *Position) Pinned(c Color) Bitboard {
	king, us, them := p.King(c), p.ByColor(c), p.ByColor(c.Other())
	snipers := diagonals(king)&p.diagonalSliders() | straights(king)&p.straightSliders()
	return pinRays(king, snipers&them, us|them) & us
}

// pinRays returns the lines from the king to each sniper that one piece at most
// blocks, snipers included: where a piece pinned on them may go.
func pinRays(king Square, snipers, occupied Bitboard) (rays Bitboard) {
	for ; snipers != 0; snipers &= snipers - 1 {
		if path := Between(king, snipers.First()); !(path & occupied).Several() {
			rays |= path | snipers&-snipers
		}
	}
	return rays
}

// kingTargets returns where the king can legally go, castling included.
func (p *Position) kingTargets(king Square, wanted Bitboard) Bitboard {
	us, them := p.ByColor(p.turn), p.ByColor(p.turn.Other())
	targets := KingAttacks(king) &^ us
	// A king that cannot step aside cannot castle either.
	if targets == 0 {
		return 0
	}
	pawns := them & p.byRole[Pawn]
	back := -forward(p.turn)
	danger := (pawns &^ FileA).rotate(back-1) | (pawns &^ FileH).rotate(back+1) |
		KingAttacks((them & p.byRole[King]).First())
	for b := them & p.byRole[Knight]; b != 0; b &= b - 1 {
		danger |= KnightAttacks(b.First())
	}
	// The king does not shield the squares behind it.
	occupied := (us | them) &^ king.Bit()
	for b := them & p.diagonalSliders(); b != 0; b &= b - 1 {
		danger |= BishopAttacks(b.First(), occupied)
	}
	for b := them & p.straightSliders(); b != 0; b &= b - 1 {
		danger |= RookAttacks(b.First(), occupied)
	}
	targets &^= danger
	if p.castling != 0 && p.checkers == 0 {
		targets |= p.castleTargets(occupied, danger)
	}
	return targets & wanted
}

// EnPassantCapturers returns the pawns that can legally capture on a square.
func (p *Position) EnPassantCapturers(to Square) (legal Bitboard) {
	for b := PawnAttacks(p.turn.Other(), to) & p.Pieces(p.turn, Pawn); b != 0; b &= b - 1 {
		if p.checkersAfter(b.First(), to, to^8) == 0 {
			legal |= b & -b
		}
	}
	return legal
}

// CheckersAfter returns the pieces that would attack the mover's king after m,
// which is not castling.
func (p *Position) CheckersAfter(m Move) Bitboard {
	if p.IsEnPassant(m) {
		return p.checkersAfter(m.From(), m.To(), m.To()^8)
	}
	return p.checkersAfter(m.From(), m.To(), m.To())
}

func (p *Position) checkersAfter(from, to, captured Square) Bitboard {
	king := p.King(p.turn)
	if king == from {
		king = to
	}
	occupied := p.Occupied()&^from.Bit()&^captured.Bit() | to.Bit()
	return p.AttackersTo(king, occupied) & p.ByColor(p.turn.Other()) &^ captured.Bit()
}
