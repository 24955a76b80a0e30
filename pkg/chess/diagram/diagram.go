// Package diagram holds what a picture of a chess board shows, apart from how it
// is drawn, so that a terminal and an image show the same thing.
package diagram

import (
	"slices"

	"example.com/game/pkg/chess"
)

// Diagram is a board with its marks. It need not be a legal position: it may lack
// kings. The zero Diagram is an empty board seen from White's side.
type Diagram struct {
	Board chess.Board
	// Bottom is the side that the board is seen from.
	Bottom chess.Color
	// LastMove is shown, unless it is the zero Move.
	LastMove chess.Move
	// Check says that the king of the board's side to move is in check.
	Check bool
	// Marked are the squares to look at, such as those that a piece can reach.
	Marked []chess.Square
	// Stars are the squares to visit in an exercise.
	Stars []chess.Square
}

// Of returns the diagram of a position, which lastMove led to, seen from one side.
func Of(pos chess.Position, lastMove chess.Move, bottom chess.Color) Diagram {
	return Diagram{Board: pos.Board(), Bottom: bottom, LastMove: lastMove, Check: pos.InCheck()}
}

// Cell is all that a diagram shows on one square.
type Cell struct {
	Square chess.Square
	Piece  chess.Piece // the zero Piece if the square is empty
	Dark   bool        // the square's colour: a1 is dark
	Moved  bool        // the last move left it or reached it
	Check  bool        // it holds a king in check
	Marked bool
	Star   bool
}

// At returns what the diagram shows on a square.
func (d Diagram) At(s chess.Square) Cell {
	piece := d.Board.At(s)
	return Cell{
		Square: s,
		Piece:  piece,
		Dark:   (s.File()+s.Rank())%2 == 1,
		Moved:  d.LastMove != chess.Move{} && (s == d.LastMove.From || s == d.LastMove.To),
		Check:  d.Check && piece == chess.Piece{Role: chess.King, Color: d.Board.SideToMove()},
		Marked: slices.Contains(d.Marked, s),
		Star:   slices.Contains(d.Stars, s),
	}
}

// Rows returns the cells in the order that they are drawn: from top to bottom,
// and from left to right.
func (d Diagram) Rows() (rows [8][8]Cell) {
	for row := range 8 {
		for column := range 8 {
			square := chess.SquareAt(column, 8-row)
			if d.Bottom == chess.Black {
				square = chess.SquareAt(7-column, 1+row)
			}
			rows[row][column] = d.At(square)
		}
	}
	return rows
}
