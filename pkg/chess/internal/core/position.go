package core

// Position is a board with everything that decides which moves are legal. A
// search copies it and plays on the copy. The zero value is an empty board,
// with no moves.
type Position struct {
	byRole    [8]Bitboard // by Role; with eight slots, an index masked by 7 needs no bounds check
	byColor   [2]Bitboard
	checkers  Bitboard
	pins      Bitboard // the lines on which one piece shields the mover's king, attackers included
	castling  Bitboard // the rooks that may still castle
	key       uint64
	board     [64]Piece
	ply       int32
	halfmoves int32
	turn      Color
	chess960  bool   // see IsChess960; it follows from the board and the rights
	enPassant Square // 0 when there is none: a1 never is one
}

// Setup describes a position that may be impossible.
type Setup struct {
	Board     [64]Piece
	Castling  Bitboard // the rooks that may castle
	EnPassant Square
	Halfmoves int
	Ply       int // its parity gives the side to move
}

// Start returns the starting position.
func Start() Position {
	return StartWith([8]Role{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook})
}

// StartWith returns the starting position that has these pieces behind the pawns.
func StartWith(backRank [8]Role) Position {
	s := Setup{Castling: Everywhere}
	for file, role := range backRank {
		s.Board[file], s.Board[8+file] = MakePiece(White, role), MakePiece(White, Pawn)
		s.Board[56+file], s.Board[48+file] = MakePiece(Black, role), MakePiece(Black, Pawn)
	}
	return s.Position()
}

// Position builds the position, without the castling rights and the en passant
// square that the board does not support. Whether it is possible is for the
// caller to check before generating moves.
func (s *Setup) Position() Position {
	p := Position{turn: Color(s.Ply & 1), ply: int32(s.Ply), halfmoves: int32(s.Halfmoves)}
	for square, piece := range s.Board {
		if piece != NoPiece {
			p.put(piece, Square(square))
		}
	}
	p.toggleCastling(p.SupportedCastling(s.Castling))
	if p.turn == Black {
		p.key ^= blackKey
	}
	p.findThreats()
	if p.followsDoubleStep(s.EnPassant) {
		p.offerEnPassant(s.EnPassant)
	}
	return p
}

// followsDoubleStep reports whether a pawn can just have leapt over a square.
func (p *Position) followsDoubleStep(over Square) bool {
	if over.Rank() != 5-3*int(p.turn) {
		return false
	}
	step := Square(forward(p.turn))
	origin, pawn := over+step, over-step
	if p.board[pawn] != MakePiece(p.turn.Other(), Pawn) || p.board[over]|p.board[origin] != NoPiece {
		return false
	}
	// Before that step, the side now to move cannot have been in check.
	before := p.Occupied() ^ origin.Bit() ^ pawn.Bit()
	return p.AttackersTo(p.King(p.turn), before)&p.ByColor(p.turn.Other())&before == 0
}

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// PieceAt returns what stands on s.
func (p *Position) PieceAt(s Square) Piece { return p.board[s&63] }

// ByRole returns the squares of one kind of piece, of both colours.
func (p *Position) ByRole(r Role) Bitboard { return p.byRole[r&7] }

// ByColor returns the squares of one side's pieces.
func (p *Position) ByColor(c Color) Bitboard { return p.byColor[c&1] }

// Pieces returns the squares of one side's pieces of one kind.
func (p *Position) Pieces(c Color, r Role) Bitboard { return p.byColor[c&1] & p.byRole[r&7] }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Bitboard { return p.byColor[White] | p.byColor[Black] }

// King returns the square of a side's king.
func (p *Position) King(c Color) Square { return (p.byColor[c&1] & p.byRole[King]).First() }

// Checkers returns the pieces that give check.
func (p *Position) Checkers() Bitboard { return p.checkers }

// Key returns the Zobrist hash of the pieces, the turn and the rights.
func (p *Position) Key() uint64 { return p.key }

// EnPassant returns where a pawn can legally capture en passant, or NoSquare.
func (p *Position) EnPassant() Square {
	if p.enPassant == 0 {
		return NoSquare
	}
	return p.enPassant
}

// HalfmoveClock returns the half-moves since a capture or a pawn move.
func (p *Position) HalfmoveClock() int { return int(p.halfmoves) }

// Ply returns the half-moves played since White's first move.
func (p *Position) Ply() int { return int(p.ply) }

// Repeats reports whether two positions are the same under the repetition rule.
func (p *Position) Repeats(q *Position) bool {
	return p.key == q.key && p.board == q.board &&
		p.turn == q.turn && p.castling == q.castling && p.enPassant == q.enPassant
}

// InsufficientMaterial reports whether neither side can ever mate.
func (p *Position) InsufficientMaterial() bool {
	if p.byRole[Pawn]|p.byRole[Rook]|p.byRole[Queen] != 0 {
		return false
	}
	return !p.CanMate(White) && !p.CanMate(Black)
}

// CanMate reports whether the material allows c to mate, against any defence
// however bad.
func (p *Position) CanMate(c Color) bool {
	ours, theirs := p.ByColor(c)&^p.byRole[King], p.ByColor(c.Other())&^p.byRole[King]
	bishops, knights := p.byRole[Bishop], p.byRole[Knight]
	switch {
	case ours == 0:
		return false
	case ours&^knights == 0 && !ours.Several():
		// A lone knight needs the king hemmed in by a piece that cannot take it.
		return theirs&^p.byRole[Queen] != 0
	case ours&^bishops == 0:
		bothShades := bishops&DarkSquares != 0 && bishops&^DarkSquares != 0
		return bothShades || knights|p.byRole[Pawn] != 0
	}
	return true
}
