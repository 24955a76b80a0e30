package solver_test

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// The expert finds a secret that it is never shown.
func Example() {
	rules := mastermind.Rules{Pegs: 4, Colors: 6}
	secret, _ := rules.ParseCode("OPVV")
	ai, _ := solver.NewAI(rules, guessing.Expert, rand.New(rand.NewPCG(1, 2)))

	var history []mastermind.Turn
	for range ai.WorstCase() {
		guess, _ := ai.Guess(history)
		if guess == secret {
			fmt.Println("found", guess)
			break
		}
		history = append(history, mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)})
	}
	// Output: found OPVV
}

func ExampleAdvise() {
	rules := mastermind.Rules{Pegs: 4, Colors: 6}
	guess, _ := rules.ParseCode("RRVV")
	advice, _ := solver.Advise(rules, []mastermind.Turn{{Guess: guess, Answer: mastermind.Feedback{Misplaced: 4}}})
	fmt.Println(advice.Remaining, advice.Guess)
	// Output: 1 VVRR
}

func ExampleBuild() {
	rules := mastermind.Rules{Pegs: 4, Colors: 6}
	strategy, _ := solver.Build(context.Background(), rules, solver.Optimal, solver.Options{})
	first, _ := strategy.Guess(nil)
	fmt.Println(first, strategy.Total)
	// Output: RRVB 5625
}

// A proof that is saved can go on in another process.
func ExampleBuilder() {
	rules := mastermind.Variant{Rules: mastermind.Rules{Pegs: 3, Colors: 6, NoRepeats: true}, DistinctGuesses: true}
	first, _ := solver.NewBuilder(rules, solver.Optimal, solver.Options{})
	var state bytes.Buffer
	_ = first.SaveState(&state) // at any time, even during Run

	second, _ := solver.NewBuilder(rules, solver.Optimal, solver.Options{})
	_ = second.RestoreState(&state)
	strategy, _, _ := second.Run(context.Background())
	fmt.Println(strategy.Secrets)
	// Output: 120
}
