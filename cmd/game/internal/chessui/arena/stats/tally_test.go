package stats

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
)

// game returns a game that is different for each number.
func game(number int) *chess.Game {
	start, _ := chess.ParseFEN(fmt.Sprint("4k3/8/8/8/8/8/8/4K2R w - - 0 ", number+1))
	return chess.NewGameFrom(start)
}

func TestScoreAndMargin(t *testing.T) {
	for _, test := range []struct {
		pattern       []int
		score, margin float64
	}{
		{[]int{2, 2, 0, 0}, 0.5, 1.96 * 0.5 / math.Sqrt(99)},
		{[]int{2, 2, 2, 0}, 0.75, 1.96 * 0.25 / math.Sqrt(99)},
		{[]int{2, 0, 1, 1}, 0.5, 0.03}, // the openings decided, or nothing did
		{[]int{2, 2, 2, 2}, 1, 0.03},
	} {
		var tally Tally
		for round, half := range slices.Repeat(test.pattern, 50) {
			tally.Add(Outcome{Round: round, Game: game(round / 2), HalfPoints: half})
		}
		if tally.Score() != test.score || math.Abs(tally.Margin()-test.margin) > 1e-9 {
			t.Errorf("%v: %v ± %v, want %v ± %v", test.pattern, tally.Score(), tally.Margin(), test.score, test.margin)
		}
	}
	if got := math.Round(Elo(0.75)); got != 191 {
		t.Errorf("75%% is %v Elo", got)
	}
}

func TestARepeatedGameCountsOnceInWhateverOrder(t *testing.T) {
	for _, rounds := range [][]int{{0, 1, 2, 3, 4, 5}, {4, 1, 3, 0, 5, 2}} {
		var tally Tally
		for _, round := range rounds {
			tally.Add(Outcome{Round: round, Game: game(0), HalfPoints: 2 - round%2, Forfeit: Crash})
		}
		got := fmt.Sprint(tally.Wins, tally.Draws, tally.Repeated, tally.Played(), tally.Pairs, tally.Margin(), tally.Forfeits[0][Crash])
		if want := "1 1 4 6 [0 0 0 1 0] 1 6"; got != want {
			t.Errorf("%v: %s, want %s", rounds, got, want)
		}
	}
}
