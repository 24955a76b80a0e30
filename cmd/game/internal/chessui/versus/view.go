package versus

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/opening"
)

// draw shows the game. A screen reader gets only what changed.
func (g *game) draw() {
	c := g.active.Console
	if !c.Plain {
		c.Redraw()
		g.drawBoard()
	}
	g.sayNews()
	if named, ok := opening.Of(g.played()); c.Plain && ok && named != g.announced {
		g.announced = named
		c.Say(phrase.Opening(named))
	}
	if c.Plain && g.timed() {
		c.Say(g.times())
	}
}

func (g *game) sayNews() {
	g.active.Console.Say(g.news...)
	g.news = nil
	if !g.over() {
		g.active.Console.Say(board.Check(g.active.Console, g.played().Position())...)
	}
}

func (g *game) announceLastMove() {
	if moves := g.played().Moves(); len(moves) > 0 {
		last := len(moves) - 1
		g.news = append(g.news, phrase.Announcement(g.played().Positions()[last], moves[last], g.notation))
	}
}

func (g *game) diagram() diagram.Diagram {
	var last chess.Move
	if moves := g.played().Moves(); len(moves) > 0 {
		last = moves[len(moves)-1]
	}
	return diagram.Of(g.played().Position(), last, g.bottom)
}

func (g *game) drawBoard() {
	const shownPlies = 6
	c, moves := g.active.Console, g.played().Moves()
	c.Say(g.playerLine(g.bottom.Other()))
	board.Show(c, g.diagram())
	c.Say(g.playerLine(g.bottom))
	if named, ok := opening.Of(g.played()); ok {
		c.Say(c.Cut(phrase.Opening(named), c.Width()))
	}
	if len(moves) > 0 {
		c.Say(lastMoves.With(g.movesFrom(g.played(), max(0, len(moves)-shownPlies))))
	}
}

func (g *game) listPieces() { g.active.Console.Say(board.Pieces(g.played().Position())...) }

// playerLine says who plays a side, with its time and the pieces that it has taken.
func (g *game) playerLine(side chess.Color) text.Message {
	c := g.active.Console
	parts := []text.Message{text.Labelled.With(c.Paint(console.Bold, phrase.Side(side)), g.name(side))}
	if c.Plain {
		return parts[0]
	}
	if g.timed() {
		parts = append(parts, c.Paint(console.Bold, text.Literal(board.ClockFace(g.clock().Remaining(side)))))
	}
	if pieces := g.capturedBy(side); len(pieces) > 0 {
		parts = append(parts, captures.With(board.Symbols(c, pieces)))
	}
	return text.Join(" · ", parts...)
}

// capturedBy returns the pieces that a side has taken, the strongest first.
func (g *game) capturedBy(side chess.Color) []chess.Piece {
	var pieces []chess.Piece
	positions := g.played().Positions()
	for i, m := range g.played().Moves() {
		if piece := positions[i].Captured(m); piece.Role != chess.NoRole && piece.Color != side {
			pieces = append(pieces, piece)
		}
	}
	slices.SortFunc(pieces, func(a, b chess.Piece) int { return int(b.Role) - int(a.Role) })
	return pieces
}

func (g *game) LastMove() text.Message {
	if played := len(g.played().Moves()); played > 0 {
		return text.Literal(g.movesFrom(g.played(), played-1))
	}
	return text.Message{}
}

// movesFrom writes a game's moves, from a half-move on.
func (g *game) movesFrom(played *chess.Game, ply int) string {
	return phrase.Numbered(played.Positions()[ply], played.Moves()[ply:], g.notation)
}
