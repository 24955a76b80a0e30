package puzzle_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

func TestAPuzzleForASecretHasNoOtherSolution(t *testing.T) {
	variants := []mastermind.Variant{
		{Rules: mastermind.Rules{Pegs: 2, Colors: 2}}, {Rules: mastermind.Rules{Pegs: 4, Colors: 6}}, mastermind.BullsAndCows(),
		{Rules: mastermind.Rules{Pegs: 4, Colors: 4, NoRepeats: true}, DistinctGuesses: true},
	}
	if !testing.Short() {
		variants = append(variants, mastermind.Variant{Rules: mastermind.Rules{Pegs: 6, Colors: 10}})
	}
	for seed, variant := range variants {
		secret := variant.Random(rand.New(rand.NewPCG(uint64(seed), 1)))
		p, err := puzzle.For(secret, variant, rand.New(rand.NewPCG(1, 2)))
		if got := solutions(variant.Rules, p.Clues); err != nil || p.Validate() != nil || !slices.Equal(got, []mastermind.Code{secret}) {
			t.Fatalf("%v: %d solutions, want only %v: %v", p, len(got), secret, err)
		}
		if again, _ := puzzle.For(secret, variant, rand.New(rand.NewPCG(1, 2))); !reflect.DeepEqual(p, again) {
			t.Errorf("one seed gives %v, then %v", p, again)
		}
		for _, clue := range p.Clues {
			if clue.Guess == secret || variant.Check(clue.Guess) != nil {
				t.Errorf("%v: %v is the secret, or cannot be played", p, clue.Guess)
			}
		}
		chain, _ := deduce.Explain(p.Rules, p.Clues)
		if slices.ContainsFunc(chain, func(d deduce.Deduction) bool { return d.Technique >= deduce.Suppose }) {
			t.Errorf("%v needs a supposition: %v", p, chain)
		}
	}
}

func TestForRefusesBadArguments(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	repeated, _ := mastermind.NewCode(0, 0, 1, 2)
	for _, variant := range []mastermind.Variant{{}, mastermind.BullsAndCows(), {Rules: mastermind.Rules{Pegs: 5, Colors: 6}}} {
		if _, err := puzzle.For(repeated, variant, random); err == nil {
			t.Errorf("%v is accepted under %v", repeated, variant)
		}
	}
	if _, err := puzzle.For(repeated, mastermind.Variant{Rules: mastermind.Rules{Pegs: 4, Colors: 6}}, nil); err == nil {
		t.Error("no randomness is accepted")
	}
}
