package solver_test

import (
	"errors"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func distinct(pegs, colors int) mastermind.Variant {
	return mastermind.Variant{Rules: noRepeats(pegs, colors), DistinctGuesses: true}
}

func newBuilder(tb testing.TB, rules mastermind.Variant, method solver.Method, options solver.Options) *solver.Builder {
	tb.Helper()
	builder, err := solver.NewBuilder(rules, method, options)
	if err != nil {
		tb.Fatal(err)
	}
	return builder
}

func buildVariant(tb testing.TB, rules mastermind.Variant, method solver.Method, options solver.Options) *solver.Strategy {
	tb.Helper()
	strategy, _, err := newBuilder(tb, rules, method, options).Run(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return strategy
}

// 26274 is the known optimum, which widmaN/mastermind-strategy also computes.
func TestBullsAndCowsIsSolved(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for _, method := range []solver.Method{solver.Optimal, solver.Expert} {
		strategy := buildVariant(t, mastermind.BullsAndCows(), method, solver.Options{})
		if strategy.Total != 26274 {
			t.Errorf("%v: %v", method, strategy)
		}
		checkVariantReplay(t, mastermind.BullsAndCows(), strategy)
		if ai, _ := solver.NewVariantAI(mastermind.BullsAndCows(), guessing.Expert, rand.New(rand.NewPCG(1, 2))); method == solver.Expert && ai.WorstCase() != strategy.Max {
			t.Errorf("WorstCase is %d but the tree needs %d; run go generate", ai.WorstCase(), strategy.Max)
		}
	}
}

func TestVariantsAgreeWithAPlainSearch(t *testing.T) {
	for _, rules := range []mastermind.Variant{distinct(2, 8), distinct(3, 5), distinct(4, 4)} {
		strategy := buildVariant(t, rules, solver.Optimal, solver.Options{})
		if want := plainOptimum(rules); strategy.Total != want {
			t.Errorf("%v: total %d, want %d", rules, strategy.Total, want)
		}
		checkVariantReplay(t, rules, strategy)
	}
}

// Chen and Lin give the optimum of 2 pegs and an even number n of colours.
func TestTwoPegsAndTenColors(t *testing.T) {
	const n = 10
	strategy := build(t, size(2, n), solver.Optimal, solver.Options{})
	if want := (8*n*n*n + 51*n*n - 74*n + 48) / 24; strategy.Total != want {
		t.Errorf("total %d, want %d", strategy.Total, want)
	}
	checkReplay(t, size(2, n), strategy)
}

func TestEveryLevelPlaysWideVariants(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []mastermind.Variant{mastermind.BullsAndCows(), distinct(5, 9), {Rules: size(6, 10)}} {
		for _, level := range levels {
			if rules.Pegs == 6 && (level != guessing.Expert || testing.Short()) {
				continue
			}
			ai, err := solver.NewVariantAI(rules, level, random)
			if err != nil {
				t.Fatal(err)
			}
			game := finish(t, ai, rules.Random(random), nil)
			if err := rules.Consistent(game); err != nil || level == guessing.Expert && len(game) > 8 {
				t.Errorf("%v, %v: %v in %v", rules, level, err, game)
			}
		}
	}
}

func TestAdviceKeepsToTheVariant(t *testing.T) {
	rules, history := mastermind.BullsAndCows(), turns(t, "RVBJ=0,0 OPCM=1,1 OPCM=1,1")
	comments, err := solver.ReviewVariant(rules, history)
	if err != nil || rules.Check(comments[2].Better) != nil {
		t.Errorf("got %v, %v", comments, err)
	}
	marked := []mastermind.MarkedTurn{{Guess: code(t, "RVBJ"), Answer: mastermind.PlacedMarks(code(t, "RVBW"), code(t, "RVBJ"))}}
	if advice, err := solver.AdviseVariant(rules, marked); err != nil || advice.Remaining != 6 || rules.Check(advice.Guess) != nil {
		t.Errorf("with marks: got %v, %v", advice, err)
	}
	if _, err := solver.AdviseVariant(rules, turns(t, "RRVB=0,0")); !errors.As(err, new(*mastermind.RepeatError)) {
		t.Errorf("a repeat in the history: got %v", err)
	}
}
