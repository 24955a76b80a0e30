package solver_test

import (
	"context"
	"errors"
	"testing"

	"example.com/game/pkg/mastermind/solver"
)

// Wherever a proof is stopped, the optimum must lie within its bounds.
func TestAStoppedProofBoundsTheOptimum(t *testing.T) {
	const optimum = 5625
	var first, last solver.Bounds
	for reports := 1; ; reports *= 4 {
		ctx, cancel := context.WithCancel(t.Context())
		left := reports
		strategy, bounds, err := solver.Prove(ctx, size(4, 6), solver.Options{Threads: 1, Progress: func(solver.Progress) {
			if left--; left == 0 {
				cancel()
			}
		}})
		cancel()
		if bounds.Lower < 2*1296 || bounds.Lower > optimum || bounds.Best != 0 && bounds.Best < optimum {
			t.Fatalf("stopped at report %d: %v", reports, bounds)
		}
		if err == nil {
			if bounds != (solver.Bounds{Lower: optimum, Best: optimum}) || strategy.Total != optimum {
				t.Errorf("a whole proof gives %v and %v", bounds, strategy)
			}
			break
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		if last = bounds; reports == 1 {
			first = bounds
		}
	}
	if first.Best != 0 || last.Best == 0 || last.Lower <= first.Lower {
		t.Errorf("the bounds go from %v to %v", first, last)
	}
}
