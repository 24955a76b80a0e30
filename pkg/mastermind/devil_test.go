package mastermind_test

import (
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func TestTheDevilsSwapsAreLegalAndItNeverGivesIn(t *testing.T) {
	rules := mastermind.Rules{Pegs: 3, Colors: 4}
	for _, hints := range []mastermind.HintMode{mastermind.ClassicHints, mastermind.EasyHints} {
		round := must(guessing.NewRound(rules, 64, must(rules.ParseCode("RRR"))))
		for guess := range rules.Secrets() {
			if hints.CheckStrict(round, guess) != nil {
				continue
			}
			if err := hints.SwapSecret(round, must(solver.DevilSecret(rules, hints, round, guess))); err != nil {
				t.Fatalf("%v hints, after %v: %v", hints, round, err)
			}
			must(round.Guess(guess))
		}
		if round.Status() != guessing.Found || round.Played() < 4 {
			t.Errorf("%v hints: %v", hints, round)
		}
	}
}
