package board

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

// Pieces is a position for a screen reader: a line for each side.
func Pieces(pos chess.Position) []text.Message { return Describe(diagram.Diagram{Board: pos.Board()}) }

// Describe is a diagram for a screen reader: a line for each side, then the stars
// and the marked squares. The last move and a check are announced as they happen.
func Describe(d diagram.Diagram) []text.Message {
	lines := []text.Message{describeSide(d.Board, chess.White), describeSide(d.Board, chess.Black)}
	if len(d.Stars) > 0 {
		lines = append(lines, starsOn.With(len(d.Stars), text.List(d.Stars)))
	}
	if len(d.Marked) > 0 {
		lines = append(lines, markedSquares.With(len(d.Marked), text.List(d.Marked)))
	}
	return lines
}

func describeSide(b chess.Board, side chess.Color) text.Message {
	var groups []text.Message
	for role := chess.King; role >= chess.Pawn; role-- {
		var squares []chess.Square
		for square := range chess.NoSquare {
			if b.At(square) == (chess.Piece{Role: role, Color: side}) {
				squares = append(squares, square)
			}
		}
		if len(squares) > 0 {
			groups = append(groups, pieceOn.With(phrase.Role(role, len(squares)), text.List(squares)))
		}
	}
	if len(groups) == 0 {
		groups = append(groups, noPiece)
	}
	return text.Labelled.With(phrase.Side(side), text.Join(", ", groups...).Between("", "."))
}
