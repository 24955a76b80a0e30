package screens

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/analysis"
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

// draw shows the game. A screen reader gets only what changed.
func (g *chessGame) draw() {
	c := g.t.Console
	if !c.Plain {
		c.Clear()
		g.drawBoard()
	}
	g.sayNews()
	if c.Plain && g.clock != nil {
		c.Say(g.times())
	}
}

func (g *chessGame) sayNews() {
	g.t.Console.Say(g.news...)
	g.news = nil
	if pos := g.game.Position(); pos.InCheck() && !g.over() {
		g.t.Console.Say(g.t.Console.Paint(console.Bad, text.ChessCheckFrom.With(text.List(pos.Threats(pos.King(pos.Turn()))))))
	}
}

func (g *chessGame) announceLastMove() {
	if moves := g.game.Moves(); len(moves) > 0 {
		last := len(moves) - 1
		g.news = append(g.news, text.ChessAnnouncement(g.game.Positions()[last], moves[last], g.notation))
	}
}

func (g *chessGame) drawBoard() {
	const shownPlies = 6
	c, moves := g.t.Console, g.game.Moves()
	files, ranks := []int{0, 1, 2, 3, 4, 5, 6, 7}, []int{8, 7, 6, 5, 4, 3, 2, 1}
	if g.bottom == chess.Black {
		slices.Reverse(files)
		slices.Reverse(ranks)
	}
	var moved []chess.Square
	if last := len(moves) - 1; last >= 0 && moves[last] != (chess.Move{}) {
		moved = []chess.Square{moves[last].From, moves[last].To}
	}
	var letters []string
	for _, file := range files {
		letters = append(letters, string(rune('a'+file)))
	}
	gap := strings.Repeat(" ", c.Columns(g.cell(chess.A1, false))-1)
	edge := text.Literal("   " + strings.Join(letters, gap))

	c.Say(g.playerLine(g.bottom.Other()))
	c.Verbatim(edge)
	for _, rank := range ranks {
		var cells []text.Message
		for _, file := range files {
			square := chess.SquareAt(file, rank)
			cells = append(cells, g.cell(square, slices.Contains(moved, square)))
		}
		c.Verbatim(text.Join(" ", text.Literal(rank), text.Join("", cells...), text.Literal(rank)))
	}
	c.Verbatim(edge)
	c.Say(g.playerLine(g.bottom))
	if len(moves) > 0 {
		c.Say(text.ChessLastMoves.With(g.movesFrom(g.game, max(0, len(moves)-shownPlies))))
	}
}

// cell draws a square. The last move and a check have marks as well as colours.
func (g *chessGame) cell(square chess.Square, moved bool) text.Message {
	pos := g.game.Position()
	left, right, ground := " ", " ", lightSquare
	switch {
	case pos.InCheck() && square == pos.King(pos.Turn()):
		left, right, ground = "!", "!", checkSquare
	case moved:
		left, right, ground = "[", "]", movedSquare
	case (square.File()+square.Rank())%2 == 1:
		ground = darkSquare
	}
	return g.t.Console.Paint(console.Ink(figurineInk, ground), text.Literal(left+g.symbol(pos.PieceAt(square))+right))
}

// symbol gives letters where there is no colour: a figurine's side would then
// depend on the terminal's background.
func (g *chessGame) symbol(piece chess.Piece) string {
	switch {
	case g.t.Console.Colored():
		return string(figurines[piece.Color][piece.Role])
	case piece.Role == chess.NoRole:
		return ".."
	}
	return piece.String()
}

// playerLine says who plays a side, with its time and the pieces that it has taken.
func (g *chessGame) playerLine(side chess.Color) text.Message {
	c := g.t.Console
	parts := []text.Message{text.Labelled.With(c.Paint(console.Bold, text.ChessSide(side)), g.name(side))}
	if c.Plain {
		return parts[0]
	}
	if g.clock != nil {
		parts = append(parts, c.Paint(console.Bold, text.Literal(clockFace(g.clock.Remaining(side)))))
	}
	var symbols []string
	for _, piece := range g.capturedBy(side) {
		symbols = append(symbols, g.symbol(piece))
	}
	if len(symbols) > 0 {
		parts = append(parts, text.ChessCaptures.With(c.Paint(console.Ink(figurineInk, lightSquare), text.Literal(strings.Join(symbols, " ")))))
	}
	return text.Join(" · ", parts...)
}

// capturedBy returns the pieces that a side has taken, the strongest first.
func (g *chessGame) capturedBy(side chess.Color) []chess.Piece {
	var pieces []chess.Piece
	positions := g.game.Positions()
	for i, m := range g.game.Moves() {
		if piece := positions[i].Captured(m); piece.Role != chess.NoRole && piece.Color != side {
			pieces = append(pieces, piece)
		}
	}
	slices.SortFunc(pieces, func(a, b chess.Piece) int { return int(b.Role) - int(a.Role) })
	return pieces
}

// movesFrom writes a game's moves, from a half-move on.
func (g *chessGame) movesFrom(game *chess.Game, ply int) string {
	return analysis.Numbered(game.Positions()[ply], game.Moves()[ply:], g.notation)
}

// listPieces is the board for a screen reader.
func (g *chessGame) listPieces() {
	pos := g.game.Position()
	for _, side := range chessSides {
		var groups []text.Message
		for role := chess.King; role >= chess.Pawn; role-- {
			var squares []chess.Square
			for square := range chess.NoSquare {
				if pos.PieceAt(square) == (chess.Piece{Role: role, Color: side}) {
					squares = append(squares, square)
				}
			}
			if len(squares) > 0 {
				groups = append(groups, text.ChessPieceOn.With(text.ChessRole(role, len(squares)), text.List(squares)))
			}
		}
		g.t.Console.Say(text.Labelled.With(text.ChessSide(side), text.Join(", ", groups...).Between("", ".")))
	}
}
