package challenge_test

import (
	"errors"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/sharecode"
	"example.com/game/pkg/mastermind/challenge"
)

func TestACodeGivesAtLeastOneAttempt(t *testing.T) {
	for attempts, want := range map[int]error{0: guessing.ErrMistyped, 1: nil} {
		// Four pegs of six colours. The fields left out are 0: the secret is RRRR.
		code := sharecode.Encode(sharecode.Mastermind,
			sharecode.Field{Value: 4, Radix: 7}, sharecode.Field{Value: 6, Radix: 11}, sharecode.Field{Value: attempts, Radix: 100})
		var got challenge.Challenge
		if err := got.UnmarshalText([]byte(code)); !errors.Is(err, want) || got.Attempts != attempts {
			t.Errorf("a code with %d attempts gives %d, %v; want the error %v", attempts, got.Attempts, err, want)
		}
	}
}
