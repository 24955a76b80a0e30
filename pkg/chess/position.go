package chess

import (
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

// Position is a board, the side to move, the castling and en passant rights and
// the move counters. It is an immutable value, safe to copy, to share and to
// compare with ==. Every Position is legal, except the zero value: an empty
// board, with no moves.
type Position core.Position

// StartingPosition returns the position that a game starts from.
func StartingPosition() Position { return Position(core.Start()) }

func (p *Position) core() *core.Position { return (*core.Position)(p) }

// Turn returns the side to move.
func (p Position) Turn() Color { return Color(p.core().Turn()) }

// Ply returns the turn number: the half-moves played, even when White is to move.
func (p Position) Ply() int { return p.core().Ply() }

// FullmoveNumber returns the number of the next move on a score sheet, from 1.
func (p Position) FullmoveNumber() int { return p.Ply()/2 + 1 }

// HalfmoveClock returns the half-moves since the last capture or pawn move.
func (p Position) HalfmoveClock() int { return p.core().HalfmoveClock() }

// PieceAt returns what stands on a square: the zero Piece if nothing does.
func (p Position) PieceAt(s Square) Piece {
	if s >= NoSquare {
		return Piece{}
	}
	return unpackPiece(p.core().PieceAt(core.Square(s)))
}

// King returns the square of a side's king.
func (p Position) King(c Color) Square { return Square(p.core().King(core.Color(c))) }

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.core().Checkers() != 0 }

// LegalMoves returns the moves of the side to move.
func (p Position) LegalMoves() []Move { return p.AppendLegalMoves(nil) }

// AppendLegalMoves appends the legal moves to a slice. It allocates nothing if
// the slice has room, and 256 moves are always enough.
func (p Position) AppendLegalMoves(moves []Move) []Move {
	var list core.MoveList
	p.core().Generate(&list, core.All)
	moves = slices.Grow(moves, list.Len)
	for _, m := range list.Slice() {
		moves = append(moves, unpackMove(m))
	}
	return moves
}

// Validate returns nil if a move is legal, and otherwise a [*MoveError].
func (p Position) Validate(m Move) error {
	if p.allows(m) {
		return nil
	}
	return p.explain(m)
}

func (p *Position) allows(m Move) bool { return m.onBoard() && p.core().IsLegal(m.pack()) }

// Play returns the position after a move. If the move is illegal it returns the
// position unchanged and a [*MoveError].
func (p Position) Play(m Move) (Position, error) {
	if !p.allows(m) {
		return p, p.explain(m)
	}
	p.core().Play(m.pack())
	return p, nil
}

// Captured returns the piece that a legal move takes, en passant included: the
// zero Piece if it takes none.
func (p Position) Captured(m Move) Piece {
	if p.allows(m) {
		if role := p.core().Captured(m.pack()); role != core.NoRole {
			return Piece{Role(role), p.Turn().Other()}
		}
	}
	return Piece{}
}

// Pass returns the position after the null move. A side in check cannot pass.
func (p Position) Pass() (Position, error) {
	if p.InCheck() {
		return p, &MoveError{Reason: KingInCheck, Squares: squaresOf(p.core().Checkers())}
	}
	if p.core().Occupied() != 0 {
		p.core().Pass()
	}
	return p, nil
}
