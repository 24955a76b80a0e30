package tactics

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/pages"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/page"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/puzzle"
)

// saveWorksheet writes some puzzles to print, the easiest first.
func (d *drawing) saveWorksheet(puzzles []puzzle.Puzzle) error {
	slices.SortStableFunc(puzzles, func(a, b puzzle.Puzzle) int { return a.Rating - b.Rating })
	sheet, notation := pages.Worksheet{Title: d.sheet.Title()}, pages.Notation(d.Config)
	for _, p := range puzzles {
		sheet.Puzzles = append(sheet.Puzzles, pages.Puzzle{
			Position: p.Position, LastMove: p.LastMove, Goal: goal(p),
			Solution:  text.Literal(phrase.Numbered(p.Position, slices.Concat(p.Moves, p.Sequel), notation)),
			Reasoning: []text.Message{themesLine.With(labels(p), p.Rating)},
		})
	}
	return page.Save(d.Env, d.sheet.Path, sheet.Write)
}
