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

// findThreats looks for the checks and the pins on the king of the side to move.
func (p *Position) findThreats() {
	king, them, occupied := p.King(p.turn), p.ByColor(p.turn.Other()), p.Occupied()
	checkers := (PawnAttacks(p.turn, king)&p.byRole[Pawn] | KnightAttacks(king)&p.byRole[Knight]) & them
	aimed := &aimedAt[king&63]
	var pins Bitboard
	for b := (aimed.diagonals&p.diagonalSliders() | aimed.straights&p.straightSliders()) & them; b != 0; b &= b - 1 {
		path := Between(king, b.First())
		if shields := path & occupied; shields == 0 {
			checkers |= b & -b
		} else if !shields.Several() {
			pins |= path | b&-b
		}
	}
	p.checkers, p.pins = checkers, pins
}

// AllowMissingKing corrects a position whose side to move has no king, so that
// IsLegal and Play work on it; Generate and CountMoves do not. It is apart from
// findThreats to keep the test out of the search.
func (p *Position) AllowMissingKing() {
	if p.King(p.turn) == NoSquare {
		p.checkers, p.pins = 0, 0
	}
}

// kingTargets returns the wanted squares that the king can legally go to, and the
// targets of castling with the wanted rooks.
func (p *Position) kingTargets(king Square, wanted Bitboard) Bitboard {
	us, them := p.ByColor(p.turn), p.ByColor(p.turn.Other())
	targets, aimed := KingAttacks(king)&^us&wanted, &aimedAround[king&63]
	rooks := p.castling & us & wanted
	// A king that cannot step can castle only with a rook beside it.
	if targets == 0 && rooks&KingAttacks(king) == 0 {
		return 0
	}
	if rooks != 0 {
		aimed = &aimedAtCastle[king&63]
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
	for b := them & p.diagonalSliders() & aimed.diagonals; b != 0; b &= b - 1 {
		danger |= BishopAttacks(b.First(), occupied)
	}
	for b := them & p.straightSliders() & aimed.straights; b != 0; b &= b - 1 {
		danger |= RookAttacks(b.First(), occupied)
	}
	targets &^= danger
	if rooks != 0 && p.checkers == 0 {
		targets |= p.castleTargets(king, rooks, danger)
	}
	return targets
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
	switch king {
	case NoSquare:
		return 0
	case from:
		king = to
	}
	occupied := p.Occupied()&^from.Bit()&^captured.Bit() | to.Bit()
	return p.AttackersTo(king, occupied) & p.ByColor(p.turn.Other()) &^ captured.Bit()
}
