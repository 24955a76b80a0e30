package core

// Play makes a move, which must be legal.
func (p *Position) Play(m Move) {
	from, to := m.From(), m.To()
	if p.castling != 0 {
		lost := p.castling & (from.Bit() | to.Bit())
		if p.board[from].Role() == King {
			if p.IsCastling(m) {
				p.castle(p.CastleOf(m))
				return
			}
			lost |= p.castling & p.ByColor(p.turn)
		}
		if lost != 0 {
			p.toggleCastling(lost)
		}
	}
	piece, enPassant := p.board[from], p.enPassant
	p.passTurn()

	if captured := p.board[to]; captured != NoPiece {
		p.remove(captured, to)
		p.halfmoves = 0
	}
	p.shift(piece, from, to)

	if piece.Role() == Pawn {
		p.halfmoves = 0
		switch {
		case from^to == 16:
			if PawnAttacks(piece.Color(), to^8)&p.Pieces(p.turn, Pawn) != 0 {
				p.offerEnPassant(to ^ 8)
			}
		case m.Promotion() != NoRole:
			p.remove(piece, to)
			p.put(MakePiece(piece.Color(), m.Promotion()), to)
		case to == enPassant:
			p.remove(MakePiece(p.turn, Pawn), to^8)
		}
	}
	p.findThreats()
}

// KeyAfter guesses the key that m leads to, early enough to prefetch what it indexes.
// It is wrong for a promotion, and where a right to castle or to take en passant changes.
func (p *Position) KeyAfter(m Move) uint64 {
	mover, victim := &pieceKeys[p.board[m.From()]&15], &pieceKeys[p.board[m.To()]&15]
	return p.key ^ blackKey ^ mover[m.From()] ^ mover[m.To()] ^ victim[m.To()]
}

// PlayNull passes the turn. The side to move must not be in check.
func (p *Position) PlayNull() {
	p.passTurn()
	p.findThreats()
}

// Pass is PlayNull for a recorded game, where it is no move for the fifty-move rule.
func (p *Position) Pass() {
	p.PlayNull()
	p.halfmoves--
}

func (p *Position) passTurn() {
	if p.enPassant != 0 {
		p.key ^= enPassantKeys[p.enPassant&7]
		p.enPassant = 0
	}
	p.key ^= blackKey
	p.turn ^= 1
	p.ply++
	p.halfmoves++
}

// offerEnPassant records the square only if the capture is legal, so that
// positions that the rules call equal have equal keys.
func (p *Position) offerEnPassant(s Square) {
	if p.EnPassantCapturers(s) != 0 {
		p.enPassant = s
		p.key ^= enPassantKeys[s&7]
	}
}

func (p *Position) put(piece Piece, s Square) {
	p.toggle(piece, s.Bit(), pieceKeys[piece&15][s&63])
	p.board[s&63] = piece
}

func (p *Position) remove(piece Piece, s Square) {
	p.toggle(piece, s.Bit(), pieceKeys[piece&15][s&63])
	p.board[s&63] = NoPiece
}

func (p *Position) shift(piece Piece, from, to Square) {
	keys := &pieceKeys[piece&15]
	p.toggle(piece, 1<<(from&63)|1<<(to&63), keys[from&63]^keys[to&63])
	p.board[from&63], p.board[to&63] = NoPiece, piece
}

func (p *Position) toggle(piece Piece, squares Bitboard, key uint64) {
	p.byRole[piece&7] ^= squares
	p.byColor[piece>>3&1] ^= squares
	p.key ^= key
}
