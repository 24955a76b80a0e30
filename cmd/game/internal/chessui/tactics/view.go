package tactics

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/puzzle"
)

// draw shows the puzzle. A screen reader gets only what changed.
func (g *game) draw() {
	c := g.active.Console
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
	board.Show(g.active.Console, diagram.Of(g.attempt.Position(), last, g.puzzle.Position.Turn()))
}

// task says what to look for. After the player's own blunder, it recalls why that failed.
func (g *game) task() []text.Message {
	camp := phrase.Camp(g.puzzle.Position.Turn())
	switch {
	case g.blunder != nil:
		played := phrase.Numbered(g.puzzle.Position, g.blunder.Played.Moves[:1], g.notation)
		return []text.Message{youPlayed.With(camp, played), review.Refutation(*g.blunder, g.notation), findBetter}
	case g.puzzle.Own():
		return []text.Message{ownGoal.With(camp)}
	case len(g.attempt.Played()) > 0:
		return []text.Message{goOn}
	}
	return []text.Message{goal(g.puzzle)}
}

func goal(p puzzle.Puzzle) text.Message {
	side := phrase.Side(p.Position.Turn())
	switch {
	case p.Mates():
		return mateGoal.With(side, movesToMate(p))
	case p.Draws():
		return drawGoal.With(side)
	case p.Length() == 1 && p.Has(coach.LosesMaterial) && !takesLast(p): // a file may ask for a defence, or a plan
		return bestMoveGoal.With(side)
	}
	return winGoal.With(side)
}

// takesLast reports whether the solver's last move in the line takes or promotes.
func takesLast(p puzzle.Puzzle) bool {
	steps := puzzle.Explain(p)
	last := steps[len(steps)-1]
	return last.Position.Captured(last.Move).Role != chess.NoRole || last.Move.Promotion != chess.NoRole
}

func themesOf(p puzzle.Puzzle) text.Message { return themesLine.With(themeLabels(p), p.Rating) }

// showSolution gives the line that was played, with its reasons if it is the puzzle's own.
func (g *game) showSolution() {
	c, line := g.active.Console, g.attempt.Played()
	expected := slices.Equal(line, g.puzzle.Moves)
	if expected {
		line = g.puzzle.Line()
	}
	c.Say(solutionLine.With(phrase.Numbered(g.puzzle.Position, line, g.notation)))
	if g.blunder != nil {
		if sentence, ok := review.Sentence(*g.blunder, g.notation); ok {
			c.Say(inYourGame.With(sentence))
		}
	}
	if g.puzzle.Own() {
		return
	}
	played := g.puzzle
	if !expected {
		played.Moves, played.Sequel = line, nil
	}
	c.Say(reasoning(played, g.notation)...)
	c.Say(themesOf(g.puzzle))
}

func (g *game) Close() error {
	c := g.active.Console
	g.draw()
	g.showSolution()
	switch g.outcome() {
	case puzzle.Solved:
		c.Say(c.Paint(console.Good, solved))
	case puzzle.Helped:
		c.Say(helped)
	case puzzle.Missed:
		c.Say(missed)
	}
	if from, to := g.before.Rating(), g.after.Rating(); from != to && !g.active.Settings.Developer {
		c.Say(ratingLine.With(from, to))
	}
	return nil
}

func (g *game) Help() []text.Message {
	return append([]text.Message{rules, themesHelp.With(listThemes(allThemes())), filesHelp}, board.Legend(g.active.Console)...)
}

func (g *game) Progress() text.Message {
	return progressLine.With(phrase.Camp(g.puzzle.Position.Turn()), len(g.attempt.Played())/2+1)
}
