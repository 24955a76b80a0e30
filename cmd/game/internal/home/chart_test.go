package home

import (
	"slices"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

func TestAWideChartGroupsTheAttempts(t *testing.T) {
	got := chartBars(map[int]int{20: 1, 21: 2, 25: 4, 30: 1})
	want := []bar{{"20-21", 3}, {"22-23", 0}, {"24-25", 4}, {"26-27", 0}, {"28-29", 0}, {"30-31", 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTallBarsAreScaledDownAndOneWinStillShows(t *testing.T) {
	var out strings.Builder
	s := &play.Session{Console: console.New(t.Context(), nil, &out, &out, console.Options{})}
	drawChart(s, []bar{{"3", 1}, {"4", 100}, {"5", 50}}, text.Literal("Wins"))
	const want = `Wins
  3 │█ 1
  4 │████████████████████ 100
  5 │██████████ 50
`
	if err := s.Console.Flush(); err != nil || out.String() != want {
		t.Errorf("got %v and:\n%s", err, &out)
	}
}
