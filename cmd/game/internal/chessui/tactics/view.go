package tactics

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/puzzle"
)

// draw shows the puzzle. A screen reader gets only what changed.
func (g *game) draw() {
	c := g.t.Console
	if !c.Plain {
		c.Redraw()
		c.Say(c.Paint(console.Bold, g.heading()))
		g.showBoard()
	}
	c.Say(g.news...)
	g.news, g.drawn = nil, true
}

func (g *game) heading() text.Message {
	switch {
	case g.puzzle.Own():
		return ownHeading
	case g.before.Tried(g.puzzle):
		return againHeading
	}
	return newHeading.With(g.before.Rating())
}

func (g *game) showBoard() {
	last := g.puzzle.LastMove
	if played := g.attempt.Played(); len(played) > 0 {
		last = played[len(played)-1]
	}
	board.Show(g.t.Console, diagram.Of(g.attempt.Position(), last, g.puzzle.Position.Turn()))
}

func (g *game) goal() text.Message {
	switch {
	case g.puzzle.Own():
		return ownGoal.With(phrase.Camp(g.puzzle.Position.Turn()))
	case len(g.attempt.Played()) > 0:
		return goOn
	}
	return goal(g.puzzle)
}

func goal(p puzzle.Puzzle) text.Message {
	if p.Mates() {
		return mateGoal.With(phrase.Side(p.Position.Turn()), p.Length())
	}
	return winGoal.With(phrase.Side(p.Position.Turn()))
}

func (g *game) Close() error {
	c, line := g.t.Console, g.attempt.Played()
	g.draw()
	if slices.Equal(line, g.puzzle.Moves) {
		line = append(line, g.puzzle.Sequel...)
	}
	c.Say(solutionLine.With(phrase.Numbered(g.puzzle.Position, line, g.notation)))
	if !g.puzzle.Own() {
		c.Say(themesLine.With(labels(g.puzzle), g.puzzle.Rating))
	}
	switch g.attempt.Outcome() {
	case puzzle.Solved:
		c.Say(c.Paint(console.Good, solved))
	case puzzle.Helped:
		c.Say(helped)
	case puzzle.Missed:
		c.Say(missed)
	}
	if from, to := g.before.Rating(), g.after.Rating(); from != to && !g.t.Settings.Developer {
		c.Say(ratingLine.With(from, to))
	}
	return nil
}

func (g *game) Help() []text.Message {
	return append([]text.Message{rules, themesHelp.With(listThemes(allThemes()))}, board.Legend(g.t.Console)...)
}

func (g *game) Progress() text.Message {
	return progressLine.With(phrase.Camp(g.puzzle.Position.Turn()), len(g.attempt.Played())/2+1)
}
