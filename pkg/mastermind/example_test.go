package mastermind_test

import (
	"encoding/json"
	"errors"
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

// A round is saved with its rules and its secret, and goes on where it was left.
func Example_saveAndRestore() {
	rules := mastermind.Rules{Pegs: 4, Colors: 6}
	secret, _ := rules.ParseCode("RRVB")
	guess, _ := rules.ParseCode("VRRR")
	round, _ := guessing.NewRound(rules, 10, secret)
	_, _ = round.Guess(guess)
	saved, _ := json.Marshal(round)

	var restored mastermind.Round
	if err := json.Unmarshal(saved, &restored); err != nil {
		fmt.Println(err)
	}
	_, _ = restored.Guess(secret)
	fmt.Println(restored, restored.Points())
	// Output: found, 2/10 [VRRR 1,2 RRVB 4,0] 9
}

func ExampleMatch_UnmarshalJSON() {
	const saved = `{"Hints": 1, "Rounds": [
		{"Rules": {"Pegs": 2, "Colors": 4}, "Attempts": 5, "Secret": "RV", "History": [{"Guess": "RV", "Answer": "2,0"}]},
		{"Rules": {"Pegs": 2, "Colors": 4}, "Attempts": 5, "Secret": "BJ"}]}`
	var match mastermind.Match
	if err := json.Unmarshal([]byte(saved), &match); err != nil {
		fmt.Println(err)
	}
	fmt.Println(match)
	// Output: 10 points after 1 of 2 rounds
}

func ExampleCode_UnmarshalText() {
	var code mastermind.Code
	_ = code.UnmarshalText([]byte("red green cyan Y"))
	saved, _ := json.Marshal(code)
	fmt.Println(string(saved))
	fmt.Println(mastermind.Rules{Pegs: 4, Colors: 6}.Check(code))
	// Output:
	// "RVCJ"
	// colour C is not one of RVBJOP (position 3)
}

func ExamplePreset() {
	setup, _ := mastermind.Preset(guessing.NormalDifficulty, guessing.DuelMode)
	fmt.Println(setup)
	// Output: 4 pegs, 6 colours, classic hints, 10 attempts against 4 at level medium
}

func ExampleAlphabet() {
	sky, _ := mastermind.Words("lune", "soleil", "étoile", "comète")
	secret, _ := sky.ParseCode("lune lune comète soleil", 4)
	guess, _ := sky.ParseCode("LU eto so co", 4)
	fmt.Println(sky.Format(guess), mastermind.Score(secret, guess))
	// Output: lune étoile soleil comète 1,2
}

func ExampleBullsAndCows() {
	rules := mastermind.BullsAndCows()
	guess, _ := mastermind.Digits(rules.Colors).ParseCode("0070", rules.Pegs)
	_, repeats := errors.AsType[*mastermind.RepeatError](rules.Check(guess))
	fmt.Println(repeats)
	// Output: true
}
