package tactics

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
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
	view := board.View{Position: g.attempt.Position(), LastMove: g.puzzle.LastMove, Bottom: g.puzzle.Position.Turn()}
	if played := g.attempt.Played(); len(played) > 0 {
		view.LastMove = played[len(played)-1]
	}
	view.Show(g.t.Console)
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

// What the player reads.
var (
	newHeading   = text.Message{FR: "Tactique · votre classement : {0}", EN: "Tactics · your rating: {0}"}
	againHeading = text.Message{FR: "Tactique · un problème à revoir", EN: "Tactics · a puzzle to go over"}
	ownHeading   = text.Message{FR: "Tactique · une de vos parties", EN: "Tactics · one of your games"}
	winGoal      = text.Message{FR: "Les {0} jouent et gagnent.", EN: "{0} to play and win."}
	mateGoal     = text.Message{FR: "Les {0} jouent et font mat en {1} {1|coup|coups}.", EN: "{0} to play and mate in {1}."}
	ownGoal      = text.Message{FR: "Vous aviez {0}, et vous avez fait une gaffe. Trouvez mieux.", EN: "You had {0}, and blundered here. Find a better move."}
	goOn         = text.Message{FR: "Trouvez la suite.", EN: "Find the next move."}
	solutionLine = text.Message{FR: "Solution : {0}", EN: "Solution: {0}"}
	themesLine   = text.Message{FR: "Thème : {0} · difficulté {1}", EN: "Theme: {0} · difficulty {1}"}
	solved       = text.Message{FR: "Problème résolu !", EN: "Puzzle solved!"}
	helped       = text.Message{FR: "Problème résolu avec un indice : il reviendra plus tard.", EN: "Puzzle solved with a clue: it will come back later."}
	missed       = text.Message{FR: "Problème manqué : il reviendra plus tard.", EN: "Puzzle missed: it will come back later."}
	ratingLine   = text.Message{FR: "Votre classement : {0} → {1}", EN: "Your rating: {0} → {1}"}
	progressLine = text.Message{FR: "avec {0}, coup {1}", EN: "as {0}, move {1}"}
	rules        = text.Message{
		FR: "Trouvez le seul coup qui gagne, à chaque tour ; le robot se défend. Tout mat est accepté. Votre classement choisit le problème suivant, et ceux que vous manquez reviennent.",
		EN: "Find the one move that wins, at each turn; the robot defends. Any mate will do. Your rating picks the next puzzle, and those that you miss come back.",
	}
	themesHelp = text.Message{FR: "Au menu, « TA fourchette » choisit un thème : {0}.", EN: "At the menu, \"TA fork\" chooses a theme: {0}."}
)
