package home

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// DrawScores shows each player's totals in each mode, with their charts.
func DrawScores(s *play.Session, totals []store.Total) {
	if len(totals) == 0 {
		s.Console.Say(noScores)
	}
	for i, total := range totals {
		if i > 0 {
			s.Console.Blank()
		}
		entry, _ := s.Menu.Find(string(total.Mode))
		s.Console.Say(
			s.Console.Paint(console.Bold, scoreTitle.With(play.PlayerName(total.Player), modeName(s, total, true))),
			scoreLine.With(total.Games, total.Wins, total.Streak, total.BestStreak, total.BestScore))
		if total.Wins > 0 && !entry.HidesAttempts {
			drawChart(s, chartBars(total.WinsByAttempts), entry.ChartTitle)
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

func drawChart(s *play.Session, bars []bar, title text.Message) {
	const longestBar = 20
	if title.IsZero() {
		title = chartTitle
	}
	s.Console.Say(title)
	tallest := slices.MaxFunc(bars, func(a, b bar) int { return a.wins - b.wins }).wins
	labelWidth := 2 + len(bars[len(bars)-1].label)
	for _, b := range bars {
		length := min(b.wins, (b.wins*longestBar+tallest-1)/tallest)
		if !s.Console.Plain {
			s.Console.Say(text.Literal(fmt.Sprintf("%*s │%s %d", labelWidth, b.label, strings.Repeat("█", length), b.wins)))
		} else if b.wins > 0 {
			s.Console.Say(chartWords.With(b.label, b.wins))
		}
	}
}
