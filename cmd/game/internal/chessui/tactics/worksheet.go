package tactics

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/pages"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/pkg/chess/puzzle"
)

// saveWorksheet writes some puzzles to print, the easiest first.
func (c *command) saveWorksheet(records []puzzle.Record) error {
	slices.SortStableFunc(records, func(a, b puzzle.Record) int { return a.Puzzle.Rating - b.Puzzle.Rating })
	sheet, notation := pages.Worksheet{Title: c.sheet.Title()}, pages.Notation(c.Config)
	for _, r := range records {
		p := r.Puzzle
		sheet.Puzzles = append(sheet.Puzzles, pages.Puzzle{
			Position: p.Position, LastMove: p.LastMove, Goal: goal(p),
			Solution:  solutionLine.With(phrase.Numbered(p.Position, p.Line(), notation)),
			Reasoning: append(reasoning(p, notation), themesOf(p)),
		})
	}
	return page.Save(c.Env, c.sheet.Path, sheet.Write)
}
