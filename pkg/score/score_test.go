package score_test

import (
	"fmt"
	"slices"
	"testing"

	"example.com/game/pkg/score"
)

func Example() {
	var total score.Total
	total = total.With(score.Game{Won: true, Attempts: 4, Points: 7})
	total = total.With(score.Game{Won: true, Attempts: 6, Points: 5})
	fmt.Println(total.Streak, total.BestScore, total.MeanAttempts())
	// Output: 2 7 5
}

func TestStreaksAndRecords(t *testing.T) {
	var total score.Total
	for i, step := range []struct {
		game                     score.Game
		streak, bestStreak, best int
		record                   bool
	}{
		{score.Game{Won: true, Points: 3}, 1, 1, 3, false},
		{score.Game{Won: true, Points: 9, Assisted: true}, 1, 1, 3, false},
		{score.Game{Won: true, Points: 3}, 2, 2, 3, false},
		{score.Game{Points: 9}, 0, 2, 3, false},
		{score.Game{Won: true, Points: 4}, 1, 2, 4, true},
	} {
		before := total
		total = total.With(step.game)
		if total.Streak != step.streak || total.BestStreak != step.bestStreak || total.BestScore != step.best ||
			total.BeatsRecord(before) != step.record || total.Games != i+1 {
			t.Errorf("game %d: %+v", i+1, total)
		}
		if before.WinsByAttempts[0] != before.Wins {
			t.Errorf("game %d changed the total before it", i+1)
		}
	}
}

func TestEqualPlayersShareAPlace(t *testing.T) {
	got := score.Ranking(map[string][]score.Total{
		"a": {{Games: 3, Wins: 1}, {Games: 1, Wins: 1}}, "b": {{Games: 2, Wins: 2}},
		"c": {{Games: 4, Wins: 2}}, "d": {{Games: 9, Wins: 3}}, "e": {{Games: 1}},
	})
	if want := []score.Rank{{"d", 1, 3, 9}, {"b", 2, 2, 2}, {"a", 3, 2, 4}, {"c", 3, 2, 4}, {"e", 5, 0, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
