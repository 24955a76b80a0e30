// Package core is the machinery under package chess: bitboards, attack tables
// and legal move generation. It trusts its callers and allocates nothing, which
// is what a search needs; package chess adds the checks.
package core

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposite side.
func (c Color) Other() Color { return c ^ 1 }

// Role is a kind of piece.
type Role uint8

// The roles, from the least valuable.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// Piece is a colour and a role in four bits.
type Piece uint8

// NoPiece is what an empty square holds.
const NoPiece Piece = 0

// MakePiece returns the piece of a colour and a role.
func MakePiece(c Color, r Role) Piece { return Piece(c)<<3 | Piece(r) }

// Color returns the piece's side.
func (p Piece) Color() Color { return Color(p >> 3 & 1) }

// Role returns the piece's kind.
func (p Piece) Role() Role { return Role(p & 7) }
