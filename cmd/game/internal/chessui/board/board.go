// Package board draws a chess position, reads a move on it and answers questions
// about it, for every mode that shows one.
package board

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// The figurines are all in black ink, as in print, so that they read the same on
// a light and on a dark terminal.
const (
	figurineInk console.Shade = 16
	lightSquare console.Shade = 230
	darkSquare  console.Shade = 180
	movedSquare console.Shade = 186
	checkSquare console.Shade = 210
)

var figurines = [...][]rune{chess.White: []rune(" ♙♘♗♖♕♔"), chess.Black: []rune(" ♟♞♝♜♛♚")}

// View is a position as a player sees it.
type View struct {
	Position chess.Position
	// LastMove is marked, unless it is the zero Move.
	LastMove chess.Move
	// Bottom is the side that the board is seen from.
	Bottom chess.Color
}

// Show draws the board, or lists its pieces for a screen reader.
func (v View) Show(c *console.Console) {
	if c.Plain {
		c.Say(Pieces(v.Position)...)
		return
	}
	for _, row := range v.Rows(c) {
		c.Verbatim(row)
	}
}

// Rows returns the ten rows of the board with its coordinates.
func (v View) Rows(c *console.Console) []text.Message {
	files, ranks := []int{0, 1, 2, 3, 4, 5, 6, 7}, []int{8, 7, 6, 5, 4, 3, 2, 1}
	if v.Bottom == chess.Black {
		slices.Reverse(files)
		slices.Reverse(ranks)
	}
	var letters []string
	for _, file := range files {
		letters = append(letters, string(rune('a'+file)))
	}
	gap := strings.Repeat(" ", c.Columns(v.cell(c, chess.A1))-1)
	edge := text.Literal("   " + strings.Join(letters, gap))

	rows := []text.Message{edge}
	for _, rank := range ranks {
		var cells []text.Message
		for _, file := range files {
			cells = append(cells, v.cell(c, chess.SquareAt(file, rank)))
		}
		rows = append(rows, text.Join(" ", text.Literal(rank), text.Join("", cells...), text.Literal(rank)))
	}
	return append(rows, edge)
}

// cell draws a square. The last move and a check have marks as well as colours.
func (v View) cell(c *console.Console, square chess.Square) text.Message {
	pos := v.Position
	left, right, ground := " ", " ", lightSquare
	switch {
	case pos.InCheck() && square == pos.King(pos.Turn()):
		left, right, ground = "!", "!", checkSquare
	case v.LastMove != chess.Move{} && (square == v.LastMove.From || square == v.LastMove.To):
		left, right, ground = "[", "]", movedSquare
	case (square.File()+square.Rank())%2 == 1:
		ground = darkSquare
	}
	return c.Paint(console.Ink(figurineInk, ground), text.Literal(left+symbol(c, pos.PieceAt(square))+right))
}

// symbol gives letters where there is no colour: a figurine's side would then
// depend on the terminal's background.
func symbol(c *console.Console, piece chess.Piece) string {
	switch {
	case c.Colored():
		return string(figurines[piece.Color][piece.Role])
	case piece.Role == chess.NoRole:
		return ".."
	}
	return piece.String()
}

// Symbols draws some pieces in a row, off the board.
func Symbols(c *console.Console, pieces []chess.Piece) text.Message {
	var symbols []string
	for _, piece := range pieces {
		symbols = append(symbols, symbol(c, piece))
	}
	return c.Paint(console.Ink(figurineInk, lightSquare), text.Literal(strings.Join(symbols, " ")))
}

// Legend explains the letters of a board that has no figurines.
func Legend(c *console.Console) []text.Message {
	if c.Colored() || c.Plain {
		return nil
	}
	return []text.Message{lettersLegend}
}

// Check says from where the side to move is in check, if it is.
func Check(c *console.Console, pos chess.Position) []text.Message {
	if !pos.InCheck() {
		return nil
	}
	return []text.Message{c.Paint(console.Bad, phrase.CheckFrom.With(text.List(pos.Threats(pos.King(pos.Turn())))))}
}

// Pieces is the board for a screen reader: a line for each side.
func Pieces(pos chess.Position) (lines []text.Message) {
	for _, side := range []chess.Color{chess.White, chess.Black} {
		var groups []text.Message
		for role := chess.King; role >= chess.Pawn; role-- {
			var squares []chess.Square
			for square := range chess.NoSquare {
				if pos.PieceAt(square) == (chess.Piece{Role: role, Color: side}) {
					squares = append(squares, square)
				}
			}
			if len(squares) > 0 {
				groups = append(groups, pieceOn.With(phrase.Role(role, len(squares)), text.List(squares)))
			}
		}
		lines = append(lines, text.Labelled.With(phrase.Side(side), text.Join(", ", groups...).Between("", ".")))
	}
	return lines
}

// What the player reads.
var (
	lettersLegend = text.Message{
		FR: "Sur l'échiquier : K roi, Q dame, T tour, F fou, C cavalier, P pion, puis B blanc ou N noir. [ ] dernier coup, ! ! échec.",
		EN: "On the board: K king, Q queen, T rook, F bishop, C knight, P pawn, then B white or N black. [ ] last move, ! ! check.",
	}
)
