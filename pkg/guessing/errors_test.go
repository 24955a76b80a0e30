package guessing_test

import (
	"testing"

	"example.com/game/pkg/guessing"
)

func TestSymbolErrorsAreEqualBySymbolAndPosition(t *testing.T) {
	x := &guessing.SymbolError{Symbol: "X", Position: 2}
	for _, test := range []struct {
		a, b *guessing.SymbolError
		want bool
	}{
		{x, &guessing.SymbolError{Symbol: "X", Position: 2, Kind: "colour", Allowed: "RVB"}, true},
		{x, &guessing.SymbolError{Symbol: "X", Position: 3}, false},
		{x, &guessing.SymbolError{Symbol: "Y", Position: 2}, false},
		{x, nil, false}, {nil, x, false}, {nil, nil, true},
	} {
		if got := test.a.Equal(test.b); got != test.want {
			t.Errorf("%v equals %v: %v, want %v", test.a, test.b, got, test.want)
		}
	}
}
