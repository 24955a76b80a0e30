// Package board draws a chess diagram on the console, reads a move and answers
// questions about a position, for every mode that shows one.
package board

import (
	"cmp"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

// background is the colour of a square, on terminals of 256 and of 8 colours.
type background struct {
	shade console.Shade
	basic console.BasicColor
}

var (
	lightSquare  = background{230, console.Cyan}
	darkSquare   = background{180, console.Yellow}
	movedSquare  = background{186, console.Green}
	checkSquare  = background{210, console.Red}
	markedSquare = background{153, console.Magenta}
)

// style returns the style of a piece on this background. The figurines are all in
// black ink, as in print, so that they read the same on a light and on a dark
// terminal; the letters that stand for them have their side's colour.
func (b background) style(piece chess.Piece) console.Style {
	const figurineInk console.Shade = 16
	letterInk := console.Black
	if piece.Color == chess.White {
		letterInk = console.White + console.Bright
	}
	return console.Ink(figurineInk, b.shade).Or(letterInk, b.basic)
}

// Show draws a diagram, or describes it for a screen reader.
func Show(c *console.Console, d diagram.Diagram) {
	if c.Plain {
		c.Say(Describe(d)...)
		return
	}
	c.Verbatim(Rows(c, d)...)
}

// ShowBeside is [Show] with some paragraphs to the right of the board, or under it
// where they do not fit.
func ShowBeside(c *console.Console, d diagram.Diagram, paragraphs ...text.Message) {
	const gap, narrowestText = 3, 30
	rows := Rows(c, d)
	width := c.Width() - c.Columns(rows[1]) - gap - 1
	if !console.Pick(c, width >= narrowestText, false, false) {
		Show(c, d)
		c.Say(paragraphs...)
		return
	}
	var right []text.Message
	for _, paragraph := range paragraphs {
		right = append(right, c.Wrap(paragraph, width)...)
	}
	c.Verbatim(c.Beside(rows, right, gap)...)
}

// Rows returns the ten rows of a diagram with its coordinates.
func Rows(c *console.Console, d diagram.Diagram) []text.Message {
	cells := d.Rows()
	var letters []string
	for _, cell := range cells[0] {
		letters = append(letters, cell.Square.String()[:1])
	}
	gap := strings.Repeat(" ", c.Columns(drawCell(c, diagram.Cell{}))-1)
	edge := text.Literal("   " + strings.Join(letters, gap))

	rows := []text.Message{edge}
	for _, row := range cells {
		var drawn []text.Message
		for _, cell := range row {
			drawn = append(drawn, drawCell(c, cell))
		}
		rank := text.Literal(row[0].Square.Rank())
		rows = append(rows, text.Join(" ", rank, text.Join("", drawn...), rank))
	}
	return append(rows, edge)
}

// drawCell gives each mark its own brackets, so that it shows without colour.
func drawCell(c *console.Console, cell diagram.Cell) text.Message {
	left, right, color := " ", " ", lightSquare
	switch {
	case cell.Check:
		left, right, color = "!", "!", checkSquare
	case cell.Marked:
		left, right, color = "(", ")", markedSquare
	case cell.Moved:
		left, right, color = "[", "]", movedSquare
	case cell.Dark:
		color = darkSquare
	}
	content := symbol(c, cell.Piece)
	if cell.Star && cell.Piece.Role == chess.NoRole {
		content = Star(c)
	}
	return c.Paint(color.style(cell.Piece), text.Literal(left+content+right))
}

// Star returns a star as the board draws it.
func Star(c *console.Console) string {
	if c.Colored() {
		return c.Glyph("★", "**")
	}
	return "**"
}

// symbol gives letters where there is no colour: a figurine's side would then
// depend on the terminal's background.
func symbol(c *console.Console, piece chess.Piece) string {
	figurines := [...]string{chess.White: " ♙♘♗♖♕♔", chess.Black: " ♟♞♝♜♛♚"}
	switch {
	case c.Colored():
		return c.Glyph(string([]rune(figurines[piece.Color])[piece.Role]), cmp.Or(piece.String(), "  "))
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
	return c.Paint(lightSquare.style(last), text.Literal(strings.Join(symbols, " ")))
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
