package plusminus_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

// A whole game: the expert finds a secret that only the round knows.
func Example() {
	rules := plusminus.Rules{Digits: 4}
	secret, _ := rules.ParseCode("1234")
	round, _ := guessing.NewRound(rules, 10, secret)
	ai, _ := plusminus.NewAI(rules, guessing.Expert, rand.New(rand.NewPCG(1, 0)))

	for round.Status() == guessing.Playing {
		guess, _ := ai.Guess(round.History())
		answer, _ := round.Guess(guess)
		fmt.Println(guess, answer)
	}
	// Output:
	// 3666 ----
	// 1323 =-++
	// 1144 =+-=
	// 1234 ====
}

func ExampleAdvise() {
	rules := plusminus.Rules{Digits: 4}
	guess, _ := rules.ParseCode("4278")
	answer, _ := rules.ParseAnswer("-=--")
	advice, _ := plusminus.Advise(rules, []plusminus.Turn{{Guess: guess, Answer: answer}})
	fmt.Println(advice.Guess, advice.Ranges)
	// Output: 1233 [0-3 2 0-6 0-7]
}

// A round is saved with its rules and its secret, and goes on where it was left.
func Example_saveAndRestore() {
	rules := plusminus.Rules{Digits: 4}
	secret, _ := rules.ParseCode("1234")
	guess, _ := rules.ParseCode("4278")
	round, _ := guessing.NewRound(rules, 10, secret)
	_, _ = round.Guess(guess)
	saved, _ := json.Marshal(round)
	fmt.Println(string(saved))

	var restored plusminus.Round
	if err := json.Unmarshal(saved, &restored); err != nil {
		fmt.Println(err)
	}
	fmt.Println(restored)
	// Output:
	// {"Rules":{"Digits":4},"Attempts":10,"Secret":"1234","History":[{"Guess":"4278","Answer":"-=--"}]}
	// playing, 1/10 [4278 -=--]
}
