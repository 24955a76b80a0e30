package puzzle_test

import (
	"math"
	"testing"

	"example.com/game/pkg/chess/puzzle"
)

func TestEstimatesRiseFromAMateInOneToASacrifice(t *testing.T) {
	previous := 0
	for _, p := range []puzzle.Puzzle{
		{},
		composed("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#"),
		composed("r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8"),
		composed("5rk1/6p1/1PR5/8/P1NB3r/4P2p/4K3/8 b", "h2 Rc7 Rxd4 exd4 h1=Q"),
	} {
		rating := puzzle.EstimateRating(p)
		if rating <= previous {
			t.Errorf("%v: %d, after %d", p, rating, previous)
		}
		previous = rating
	}
}

func TestFitFindsAKnownRule(t *testing.T) {
	var rated []puzzle.Puzzle
	for i, p := range puzzle.All() {
		if i%8 == 0 && p.Length() > 1 {
			p.Rating = 1000 + 500*min(p.Length()-2, 1)
			rated = append(rated, p)
		}
	}
	model, squares := puzzle.FitRatingModel(rated), 0.0
	for _, p := range rated {
		squares += math.Pow(float64(model.Rate(p)-p.Rating), 2)
	}
	if miss := math.Sqrt(squares / float64(len(rated))); miss > 80 {
		t.Errorf("off by %.0f with\n%v", miss, model)
	}
}

func TestLevelsCoverEveryRatingOnce(t *testing.T) {
	next := 1
	for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
		low, high := level.Ratings()
		if low != next || high <= low {
			t.Errorf("level %v: %d-%d", level, low, high)
		}
		next = high + 1
	}
	if next != 4001 {
		t.Errorf("the last level ends at %d", next-1)
	}
}
