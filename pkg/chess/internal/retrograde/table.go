package retrograde

import (
	"math/bits"
	"sync/atomic"

	"example.com/game/pkg/chess/internal/core"
)

// A Table holds the value of every position of one ending.
//
// It is made of rows of 64 values, one for each square of Black's king. A row
// stands for a side to move and the squares of the other pieces. The board is
// first turned so that White's king is on files a to d or, with no pawn, in the
// triangle a1-d1-d4.
type Table struct {
	Material Material
	Values   []byte // each a Value

	kings      []core.Square // the squares that White's king is brought to
	symmetries [64]symmetry  // by the square of White's king
	firstRow   [64]int       // of each of those squares, once the board is turned
	perKing    int           // rows for one square of White's king
	perSide    int           // rows for one side to move
}

// NewTable returns a table of the right size, whose Values are still to be filled.
func NewTable(m Material) *Table {
	t := &Table{Material: m, perKing: 1 << (6 * m.Len())}
	for s := range core.NoSquare {
		if t.symmetries[s] = symmetryFor(s, m.hasPawn()); t.symmetries[s] == 0 {
			t.firstRow[s] = len(t.kings) * t.perKing
			t.kings = append(t.kings, s)
		}
	}
	for s, symmetry := range t.symmetries {
		t.firstRow[s] = t.firstRow[symmetry.apply(s)&63]
	}
	t.perSide = len(t.kings) * t.perKing
	t.Values = make([]byte, 2*t.perSide*64)
	return t
}

// row returns the row of a side to move, White's king and the other squares,
// packed in six bits each.
func (t *Table) row(turn core.Color, king core.Square, squares int) int {
	return int(turn)*t.perSide + t.firstRow[king&63] + t.symmetries[king&63].apply(squares)&(t.perKing-1)
}

// placement is the inverse of row. It leaves Black's king unset.
func (t *Table) placement(row int) Placement {
	p := Placement{pieces: t.Material}
	if row >= t.perSide {
		p.turn, row = core.Black, row-t.perSide
	}
	squares := row & (t.perKing - 1)
	p.kings[core.White] = t.kings[row>>bits.TrailingZeros(uint(t.perKing))]
	p.squares = [2]core.Square{core.Square(squares & 63), core.Square(squares >> 6)}
	return p
}

func (p *Placement) packedSquares() int { return int(p.squares[0]) | int(p.squares[1])<<6 }

// A Set holds solved tables. It is safe for concurrent use, and its zero value is empty.
type Set struct {
	tables [core.King][16]atomic.Pointer[Table]
}

// Table returns the table of an ending, or nil if the set lacks it.
func (s *Set) Table(m Material) *Table { return s.tables[m[0]][m[1]].Load() }

// Add puts a solved table in the set.
func (s *Set) Add(t *Table) { s.tables[t.Material[0]][t.Material[1]].Store(t) }

// Value returns the value of a placement whose table is in the set.
func (s *Set) Value(p Placement) Value {
	p.normalize()
	t, king := s.Table(p.pieces), p.kings[core.White]
	return Value(t.Values[64*t.row(p.turn, king, p.packedSquares())+t.symmetries[king&63].apply(int(p.kings[core.Black]))&63])
}
