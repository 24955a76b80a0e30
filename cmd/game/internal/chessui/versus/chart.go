package versus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/robot"
)

// drawRating opens the scores with a player's rating after each game.
func drawRating(s *play.Session, player string) {
	const spoken, margin = 10, 8 // games read out to a screen reader; columns beside the chart
	c, ratings := s.Console, ratingHistory(s, player).Ratings()[1:]
	if len(ratings) == 0 {
		return
	}
	c.Say(c.Paint(console.Bold, ratingTitle.With(play.PlayerName(player), ratings[len(ratings)-1], len(ratings))))
	switch {
	case len(ratings) == 1:
	case c.Plain:
		c.Say(lastRatings.With(text.List(ratings[max(0, len(ratings)-spoken):])))
	default:
		columns := max(cmp.Or(c.Width(), 80)-margin, spoken)
		c.Say(ratingChart(ratings[max(0, len(ratings)-columns):], columns)...)
	}
	c.Say(ratingCaveat)
	c.Blank()
}

// ratingChart draws a bar for each rating, to the nearest half row, within some columns.
func ratingChart(ratings []robot.Strength, columns int) (lines []text.Message) {
	const rows, unit, widestBar = 6, 50, 3
	low, high := slices.Min(ratings), slices.Max(ratings)
	step := ((high-low)/(rows-1)/unit + 1) * unit // a row's worth, in round numbers
	base := (low - step/2) / unit * unit
	width := min(widestBar, columns/len(ratings))
	for top := base + (high-base+step-1)/step*step; top > base; top -= step {
		line := fmt.Sprintf("%6d ┤", top)
		for _, r := range ratings {
			cell := " "
			if r >= top-step/4 {
				cell = "█"
			} else if r >= top-3*step/4 {
				cell = "▄"
			}
			line += strings.Repeat(cell, max(1, width-1)) + strings.Repeat(" ", min(1, width-1))
		}
		lines = append(lines, text.Literal(strings.TrimRight(line, " ")))
	}
	return lines
}
