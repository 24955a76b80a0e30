package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/pkg/mastermind"
)

func TestSelectionAndCountingAgreeWithPlainSorts(t *testing.T) {
	random, w := rand.New(rand.NewPCG(1, 0)), &worker{}
	guesses := SpaceOf(mastermind.Variant{Rules: mastermind.Rules{Pegs: 3, Colors: 6}}).Guesses()
	for range 500 {
		list := make([]candidate, 2+random.IntN(len(guesses)-1))
		for i := range list {
			list[i] = candidate{guesses[i], 40 + random.IntN(9), random.Int64N(30)}
		}
		keep := 1 + random.IntN(len(list)-1)
		want := slices.SortedFunc(slices.Values(list), byEstimate)[:keep]
		got := keepBest(slices.Clone(list), keep)
		if got[keep-1] != want[keep-1] || !slices.Equal(slices.SortedFunc(slices.Values(got), byEstimate), want) {
			t.Fatalf("the best %d of %v: %v", keep, list, got)
		}
		want = slices.SortedStableFunc(slices.Values(list), byLowerBound)
		if w.sortByLowerBound(list); !slices.Equal(list, want) {
			t.Fatalf("sorted by lowerBound: %v, want %v", list, want)
		}
	}
}
