package mastermind_test

import (
	"fmt"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// A whole game. A refused guess costs no attempt.
func Example() {
	rules := mastermind.Rules{Pegs: 5, Colors: 6}
	secret, _ := rules.ParseCode("RRVBJ")
	round, _ := guessing.NewRound(rules, 10, secret)

	for _, typed := range []string{"RVRRO", "RVB", "rouge rouge vert bleu jaune"} {
		guess, err := rules.ParseCode(typed)
		if err != nil {
			fmt.Println(err)
			continue
		}
		feedback, _ := round.Guess(guess)
		fmt.Println(guess, feedback.Exact, feedback.Misplaced)
	}
	fmt.Println(round.Status() == guessing.Found, round.Played())
	// Output:
	// RVRRO 1 2
	// got 3 symbols, want 5
	// RRVBJ 5 0
	// true 2
}

func ExamplePlacedMarks() {
	rules := mastermind.Rules{Pegs: 4, Colors: 6}
	secret, _ := rules.ParseCode("RRVB")
	guess, _ := rules.ParseCode("VRRR")
	fmt.Println(mastermind.PlacedMarks(secret, guess))
	fmt.Println(mastermind.SortedMarks(mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)}))
	// Output:
	// ○●○·
	// ●○○·
}
