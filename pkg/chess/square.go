package chess

import (
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

// Square is one of the 64 squares.
type Square uint16 // not a byte, or a []Square would pass for text

// SquareAt returns the square on a file counted from 0 and a rank as written:
// SquareAt(0, 5) is A5. Off the board it returns NoSquare.
func SquareAt(file, rank int) Square {
	if file < 0 || file > 7 || rank < 1 || rank > 8 {
		return NoSquare
	}
	return Square(core.MakeSquare(file, rank-1))
}

// ParseSquare reads a square such as "B5" or "b5", or one half of the pair forms
// of a move: ("B5"), ("B","5") or (1,5).
func ParseSquare(s string) (Square, error) {
	text := fold(s)
	name := withoutPunctuation(text)
	if len(name) == 2 && '0' <= name[0] && name[0] <= '7' && strings.Contains(text, ",") {
		name = string([]byte{name[0] - '0' + 'a', name[1]})
	}
	if square := squareNamed(name); square != NoSquare {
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
func (s Square) String() string { return core.Square(min(s, NoSquare)).String() }

func squaresOf(set core.Bitboard) []Square {
	var squares []Square
	for ; set != 0; set &= set - 1 {
		squares = append(squares, Square(set.First()))
	}
	return squares
}
