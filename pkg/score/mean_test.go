package score_test

import (
	"testing"

	"example.com/game/pkg/score"
)

func TestTheMeanCountsEveryWinAndNoLoss(t *testing.T) {
	var total score.Total
	for _, game := range []score.Game{{Won: true, Attempts: 4}, {Won: true, Attempts: 4}, {Attempts: 10}, {Won: true, Attempts: 7}} {
		total = total.With(game)
	}
	if got := total.MeanAttempts(); got != 5 {
		t.Errorf("wins in 4, 4 and 7 attempts have a mean of %v, want 5", got)
	}
}
