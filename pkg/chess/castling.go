package chess

import "example.com/game/pkg/chess/internal/core"

// IsCastling reports whether a move is legal castling. It is the short castle if
// m.To > m.From.
func (p Position) IsCastling(m Move) bool { return p.allows(m) && p.core().IsCastling(m.pack()) }

// castleOn returns the castle of the side to move on one wing, if it still has
// that right.
func (p *Position) castleOn(short bool) (castle core.Castle, ok bool) {
	c := p.core()
	king := c.King(c.Turn())
	rooks := c.Castling() & c.ByColor(c.Turn()) & wing(king, short)
	return core.MakeCastle(king, rooks.First()), rooks != 0
}

// wing returns the squares of a king's rank on one side of it.
func wing(king core.Square, short bool) core.Bitboard {
	rank, below := core.Rank1<<(king&56), king.Bit()-1
	if short {
		return rank &^ below &^ king.Bit()
	}
	return rank & below
}

// castlingMove returns the move that castles on one wing, legal or not. Without
// the right, it is the move of ordinary chess.
func (p *Position) castlingMove(short bool) Move {
	if castle, ok := p.castleOn(short); ok {
		return Move{From: Square(castle.King), To: Square(p.core().CastlingTarget(castle))}
	}
	home := E1 + A8*Square(p.Turn())
	if short {
		return Move{From: home, To: home + 2}
	}
	return Move{From: home, To: home - 2}
}

// respell turns either way to write castling, the king onto its rook or the king
// to where it ends, into the move of this position. It leaves other moves alone.
func (p *Position) respell(m Move) Move {
	c := p.core()
	if m.From != Square(c.King(c.Turn())) || m.From == m.To {
		return m
	}
	from, to, short := core.Square(m.From), core.Square(m.To), m.To > m.From
	castle, ok := p.castleOn(short)
	switch {
	case ok && (to == castle.Rook || to == castle.KingTo && !core.KingAttacks(from).Has(to)):
	case !ok && core.KingHomes.Has(from) && m.From.Rank() == m.To.Rank() &&
		(c.Pieces(c.Turn(), core.Rook) & core.Corners & core.HomeRank(c.Turn())).Has(to):
	default:
		return m
	}
	m.To = p.castlingMove(short).To
	return m
}

// triesCastling reports whether a move is castling, legal or not.
func (p *Position) triesCastling(m Move) bool {
	castling := p.castlingMove(m.To > m.From)
	return m.From == castling.From && m.To == castling.To && m.From == p.King(p.Turn())
}

// explainCastling says why the side to move cannot castle on one wing.
func (p *Position) explainCastling(short bool) (Reason, []Square) {
	c := p.core()
	castle, ok := p.castleOn(short)
	switch {
	case !ok:
		return CastlingRightLost, nil
	case c.Occupied()&castle.Path() != 0:
		return CastlingBlocked, squaresOf(c.Occupied() & castle.Path())
	case c.Checkers() != 0:
		return CastlingInCheck, squaresOf(c.Checkers())
	}
	// The rook shields its king on the way, but not where it ends.
	for _, s := range [...]struct{ squares, occupied core.Bitboard }{
		{core.Between(castle.King, castle.KingTo), c.Occupied()},
		{castle.KingTo.Bit(), c.Occupied() &^ castle.Rook.Bit()},
	} {
		for b := s.squares; b != 0; b &= b - 1 {
			if attackers := c.AttackersTo(b.First(), s.occupied) & c.ByColor(c.Turn().Other()); attackers != 0 {
				return CastlingThroughCheck, append([]Square{Square(b.First())}, squaresOf(attackers)...)
			}
		}
	}
	return BadPromotion, nil // the only reason left
}
