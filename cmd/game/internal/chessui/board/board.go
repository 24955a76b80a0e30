// Package board draws a chess position, reads a move on it and answers questions
// about it, for every mode that shows one.
package board

import (
	"cmp"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// ground is the colour of a square, and its twin on a terminal of 8 colours.
type ground struct {
	shade console.Shade
	basic console.BasicColor
}

var (
	lightSquare = ground{230, console.Cyan}
	darkSquare  = ground{180, console.Yellow}
	movedSquare = ground{186, console.Green}
	checkSquare = ground{210, console.Red}
)

// under returns the style of a piece on this ground. The figurines are all in black
// ink, as in print, so that they read the same on a light and on a dark terminal;
// the letters that stand for them have their side's colour.
func (g ground) under(piece chess.Piece) console.Style {
	const figurineInk console.Shade = 16
	letterInk := console.Black
	if piece.Color == chess.White {
		letterInk = console.White + console.Bright
	}
	return console.Ink(figurineInk, g.shade).Or(letterInk, g.basic)
}

var figurines = [...][]rune{chess.White: []rune(" ♙♘♗♖♕♔"), chess.Black: []rune(" ♟♞♝♜♛♚")}

// View is a position as a player sees it.
type View struct {
	Position chess.Position
	// LastMove is marked, unless it is the zero Move.
	LastMove chess.Move
	// Bottom is the side that the board is seen from.
	Bottom chess.Color
	// Draft, if any, is drawn instead of Position: a board that is being set up.
	Draft *chess.Board
}

func (v View) pieceAt(square chess.Square) chess.Piece {
	if v.Draft != nil {
		return v.Draft.At(square)
	}
	return v.Position.PieceAt(square)
}

// Show draws the board, or lists its pieces for a screen reader.
func (v View) Show(c *console.Console) {
	if c.Plain {
		c.Say(v.pieces()...)
		return
	}
	c.Verbatim(v.Rows(c)...)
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
	pos, piece := v.Position, v.pieceAt(square)
	left, right, ground := " ", " ", lightSquare
	switch {
	case v.Draft == nil && pos.InCheck() && square == pos.King(pos.Turn()):
		left, right, ground = "!", "!", checkSquare
	case v.LastMove != chess.Move{} && (square == v.LastMove.From || square == v.LastMove.To):
		left, right, ground = "[", "]", movedSquare
	case (square.File()+square.Rank())%2 == 1:
		ground = darkSquare
	}
	return c.Paint(ground.under(piece), text.Literal(left+symbol(c, piece)+right))
}

// symbol gives letters where there is no colour: a figurine's side would then
// depend on the terminal's background.
func symbol(c *console.Console, piece chess.Piece) string {
	switch {
	case c.Colored():
		return c.Glyph(string(figurines[piece.Color][piece.Role]), cmp.Or(piece.String(), "  "))
	case piece.Role == chess.NoRole:
		return ".."
	}
	return piece.String()
}

// Symbols draws some pieces of one side in a row, off the board.
func Symbols(c *console.Console, pieces []chess.Piece) text.Message {
	var symbols []string
	var last chess.Piece
	for _, last = range pieces {
		symbols = append(symbols, symbol(c, last))
	}
	return c.Paint(lightSquare.under(last), text.Literal(strings.Join(symbols, " ")))
}

// Legend explains the letters of a board that has no figurines.
func Legend(c *console.Console) []text.Message {
	if king := (chess.Piece{Role: chess.King}); c.Plain || symbol(c, king) != king.String() {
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
func Pieces(pos chess.Position) []text.Message { return View{Position: pos}.pieces() }

func (v View) pieces() (lines []text.Message) {
	for _, side := range []chess.Color{chess.White, chess.Black} {
		var groups []text.Message
		for role := chess.King; role >= chess.Pawn; role-- {
			var squares []chess.Square
			for square := range chess.NoSquare {
				if v.pieceAt(square) == (chess.Piece{Role: role, Color: side}) {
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
		lines = append(lines, text.Labelled.With(phrase.Side(side), text.Join(", ", groups...).Between("", ".")))
	}
	return lines
}
