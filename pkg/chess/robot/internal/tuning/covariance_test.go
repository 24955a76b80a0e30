package tuning

import (
	"math"
	"slices"
	"testing"
)

func TestBothSolvesUndoTheDampedCovariance(t *testing.T) {
	c := newCovariance(3) // the second number is never seen
	c.add([]term{{2, 1}, {0, 2}})
	c.add([]term{{2, 1}})
	// Scaled and damped, it is {{3, 0, 1}, {0, 1, 0}, {1, 0, 2}}. This is its product with want.
	x, want := []float32{8, 12, 3, 4, 11, 14}, []float32{1, 2, 3, 4, 5, 6}
	l := c.factor(1)
	l.solve(x)
	l.solveTransposed(x)
	if !slices.EqualFunc(x, want, func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-5 }) {
		t.Errorf("got %v, want %v", x, want)
	}
}
