package chess

import (
	"fmt"
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

// Color is a side.
type Color uint8

// The two sides. White is the first player, J1.
const (
	White Color = iota
	Black
)

// Other returns the opposite side.
func (c Color) Other() Color { return c&1 ^ 1 }

// String returns "Blanc" or "Noir".
func (c Color) String() string { return nameOf(c, "Blanc", "Noir") }

// Role is a kind of piece.
type Role uint8

// The roles. NoRole is that of an empty square, and of a move that promotes
// nothing.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// String returns the role's English name, such as "knight".
func (r Role) String() string {
	return nameOf(r, "none", "pawn", "knight", "bishop", "rook", "queen", "king")
}

// Piece is a role and a colour. The zero Piece is what an empty square holds.
type Piece struct {
	Role  Role
	Color Color
}

// Letters by role, from Pawn to King, and by colour.
const (
	modelRoles  = "PCFTQK"
	modelColors = "BN"
)

// ParsePiece reads a piece's two letters, as String writes them, in any case.
func ParsePiece(s string) (Piece, error) {
	if code := strings.ToUpper(s); len(s) == 2 && len(code) == 2 {
		role, color := strings.IndexByte(modelRoles, code[0]), strings.IndexByte(modelColors, code[1])
		if role >= 0 && color >= 0 {
			return Piece{Pawn + Role(role), Color(color)}, nil
		}
	}
	return Piece{}, syntaxError(PieceForm, s)
}

// String returns two letters: K, Q, F (bishop), C (knight), T (rook) or P, then
// B (white) or N (black). It is empty for an empty square.
func (p Piece) String() string {
	if p.Role < Pawn || p.Role > King || p.Color > Black {
		return ""
	}
	return string([]byte{modelRoles[p.Role-Pawn], modelColors[p.Color]})
}

func (p Piece) pack() core.Piece { return core.MakePiece(core.Color(p.Color), core.Role(p.Role)) }

func unpackPiece(p core.Piece) Piece { return Piece{Role(p.Role()), Color(p.Color())} }

// nameOf returns the name of a constant, or its type and number if it has none.
func nameOf[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%T(%d)", value, uint8(value))
}
