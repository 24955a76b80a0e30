package chess

import (
	"fmt"

	"example.com/game/pkg/chess/internal/core"
)

// Attackers returns the squares of one side's pieces that attack a square,
// pinned or not.
func (p Position) Attackers(s Square, by Color) []Square { return squaresOf(p.attackers(s, by)) }

func (p *Position) attackers(s Square, by Color) core.Bitboard {
	if s >= NoSquare {
		return 0
	}
	c := p.core()
	return c.AttackersTo(core.Square(s), c.Occupied()) & c.ByColor(core.Color(by))
}

// Threats returns the squares of the opposing pieces that attack the piece on a
// square, en passant included. An empty square has none.
func (p Position) Threats(s Square) []Square {
	piece := p.PieceAt(s)
	if piece.Role == NoRole {
		return nil
	}
	threats := p.attackers(s, piece.Color.Other())
	if behind := core.Square(s) ^ 8; behind == p.core().EnPassant() {
		threats |= p.core().EnPassantCapturers(behind)
	}
	return squaresOf(threats)
}

// Direction is a step across the board as White sees it: {-1, 1} is down and to
// the right.
type Direction struct {
	Ranks, Files int
}

// String returns the ranks then the files, such as "(-1,1)".
func (d Direction) String() string { return fmt.Sprintf("(%d,%d)", d.Ranks, d.Files) }

// NextPiece returns the nearest piece from a square in a direction, and where it
// stands: the zero Piece and NoSquare if the edge comes first.
func (p Position) NextPiece(from Square, d Direction) (Piece, Square) {
	s := d.from(from)
	for s != NoSquare && p.PieceAt(s).Role == NoRole {
		s = d.from(s)
	}
	return p.PieceAt(s), s
}

// SquaresBeforeNextPiece returns the empty squares from a square to the nearest
// piece in a direction, or to the edge, nearest first.
func (p Position) SquaresBeforeNextPiece(from Square, d Direction) []Square {
	var empty []Square
	for s := d.from(from); s != NoSquare && p.PieceAt(s).Role == NoRole; s = d.from(s) {
		empty = append(empty, s)
	}
	return empty
}

func (d Direction) from(s Square) Square {
	if s >= NoSquare || d == (Direction{}) {
		return NoSquare
	}
	return SquareAt(s.File()+d.Files, s.Rank()+d.Ranks)
}
