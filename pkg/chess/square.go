package chess

import "example.com/game/pkg/chess/internal/core"

// Square is one of the 64 squares.
type Square uint8

// The squares, rank by rank. NoSquare stands for none.
const (
	A1, B1, C1, D1, E1, F1, G1, H1 Square = 8 * iota, 8*iota + 1, 8*iota + 2, 8*iota + 3, 8*iota + 4, 8*iota + 5, 8*iota + 6, 8*iota + 7
	A2, B2, C2, D2, E2, F2, G2, H2
	A3, B3, C3, D3, E3, F3, G3, H3
	A4, B4, C4, D4, E4, F4, G4, H4
	A5, B5, C5, D5, E5, F5, G5, H5
	A6, B6, C6, D6, E6, F6, G6, H6
	A7, B7, C7, D7, E7, F7, G7, H7
	A8, B8, C8, D8, E8, F8, G8, H8

	NoSquare Square = 64
)

// SquareAt returns the square on a file counted from 0 and a rank as written:
// SquareAt(0, 5) is A5. Off the board it returns NoSquare.
func SquareAt(file, rank int) Square {
	if file < 0 || file > 7 || rank < 1 || rank > 8 {
		return NoSquare
	}
	return Square(core.MakeSquare(file, rank-1))
}

// ParseSquare reads a square such as "B5" or "b5".
func ParseSquare(s string) (Square, error) {
	if square := squareNamed(s); square != NoSquare {
		return square, nil
	}
	return NoSquare, syntaxError(SquareForm, s)
}

func squareNamed(s string) Square {
	if len(s) != 2 {
		return NoSquare
	}
	return SquareAt(int(s[0]|0x20)-'a', int(s[1])-'0')
}

// File returns the square's file, from 0 for file A to 7.
func (s Square) File() int { return int(s & 7) }

// Rank returns the square's rank as written, from 1 to 8.
func (s Square) Rank() int { return int(s>>3) + 1 }

// String returns the square's name, such as "b5", or "-" for NoSquare.
func (s Square) String() string { return core.Square(s).String() }

func squaresOf(set core.Bitboard) []Square {
	var squares []Square
	for ; set != 0; set &= set - 1 {
		squares = append(squares, Square(set.First()))
	}
	return squares
}
