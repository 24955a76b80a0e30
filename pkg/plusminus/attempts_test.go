package plusminus_test

import (
	"errors"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/sharecode"
	"example.com/game/pkg/plusminus"
)

func TestACodeGivesAtLeastOneAttempt(t *testing.T) {
	for attempts, want := range map[int]error{0: guessing.ErrMistyped, 1: nil} {
		// Four digits. The fields left out are 0: the secret is 0000.
		code := sharecode.Encode(sharecode.PlusMinus, sharecode.Field{Value: 4, Radix: 21}, sharecode.Field{Value: attempts, Radix: 100})
		var got plusminus.Challenge
		if err := got.UnmarshalText([]byte(code)); !errors.Is(err, want) || got.Attempts != attempts {
			t.Errorf("a code with %d attempts gives %d, %v; want the error %v", attempts, got.Attempts, err, want)
		}
	}
}
