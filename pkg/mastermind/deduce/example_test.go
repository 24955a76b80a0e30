package deduce_test

import (
	"fmt"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

func ExampleNext() {
	rules := mastermind.Rules{Pegs: 3, Colors: 4}
	secret, _ := rules.ParseCode("JBJ")
	var history []mastermind.Turn
	for _, text := range []string{"RRV", "BVV", "RJB"} {
		guess, _ := rules.ParseCode(text)
		history = append(history, mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)})
	}
	var known []deduce.Fact
	for {
		step, err := deduce.Next(rules, history, known)
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(step)
		known = append(known, step.Facts...)
	}
	// Output:
	// [R absent V absent] by attempts [1]
	// [J at 1] by attempts [1 2]
	// [B at 2] by attempts [1 3]
	// [J at 3] by attempts [1 3]
	// the history proves no new fact
}

func ExampleExplain() {
	rules := mastermind.Rules{Pegs: 3, Colors: 4}
	secret, _ := rules.ParseCode("JBJ")
	var history []mastermind.Turn
	for _, text := range []string{"RRV", "BVV", "RJB"} {
		guess, _ := rules.ParseCode(text)
		history = append(history, mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)})
	}
	chain, _ := deduce.Explain(rules, history)
	for _, d := range chain {
		fmt.Println(d)
	}
	// Output:
	// no-match [1]: [R absent V absent]
	// no-exact [2]: [B not-at 1 J at 1]
	// no-exact [3]: [J not-at 2 B not-at 3 B at 2 J at 3]
}
