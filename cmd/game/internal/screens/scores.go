package screens

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

func (s *Session) showScores() error {
	totals, err := s.Store.Totals()
	s.storeFailed(err)
	s.heading(text.ScoresEntry)
	s.DrawScores(totals)
	return s.backToMenu()
}

// DrawScores shows each player's totals in each mode.
func (s *Session) DrawScores(totals []store.Total) {
	if len(totals) == 0 {
		s.Console.Say(text.NoScores)
	}
	for i, total := range totals {
		if i > 0 {
			s.Console.Blank()
		}
		entry, _ := FindEntry(string(total.Mode))
		s.Console.Say(
			s.Console.Paint(console.Bold, text.ScoreTitle.With(playerName(total.Player), total.Mode, entry.Title())),
			text.ScoreLine.With(total.Games, total.Wins, total.Streak, total.BestStreak, total.BestScore))
		if total.Wins > 0 {
			s.drawChart(chartBars(total.WinsByAttempts), entry.group == chessGroup)
		}
	}
}

// bar counts the wins in a span of attempts.
type bar struct {
	label string
	wins  int
}

// chartBars spreads the wins over a few bars of equal span.
func chartBars(winsByAttempts map[int]int) []bar {
	const mostBars = 10
	attempts := slices.Sorted(maps.Keys(winsByAttempts))
	fewest, most := attempts[0], attempts[len(attempts)-1]
	span := (most-fewest)/mostBars + 1
	var bars []bar
	for from := fewest; from <= most; from += span {
		label := strconv.Itoa(from)
		if span > 1 {
			label += "-" + strconv.Itoa(from+span-1)
		}
		bars = append(bars, bar{label: label})
	}
	for n, wins := range winsByAttempts {
		bars[(n-fewest)/span].wins += wins
	}
	return bars
}

func (s *Session) drawChart(bars []bar, countsMoves bool) {
	const longestBar = 20
	if countsMoves {
		s.Console.Say(text.ChartTitleMoves)
	} else {
		s.Console.Say(text.ChartTitle)
	}
	tallest := slices.MaxFunc(bars, func(a, b bar) int { return a.wins - b.wins }).wins
	labelWidth := 2 + len(bars[len(bars)-1].label)
	for _, b := range bars {
		length := min(b.wins, (b.wins*longestBar+tallest-1)/tallest)
		if !s.Console.Plain {
			s.Console.Say(text.Literal(fmt.Sprintf("%*s │%s %d", labelWidth, b.label, strings.Repeat("█", length), b.wins)))
		} else if b.wins > 0 {
			s.Console.Say(text.ChartWords.With(b.label, b.wins))
		}
	}
}
