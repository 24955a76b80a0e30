package guessing_test

import (
	"encoding/json"
	"fmt"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

// number is the smallest of code games: find a number from 1 to 100, being told
// whether the secret is above (1) or below (-1) each guess.
type number struct{}

func (number) Check(guess int) error {
	if guess < 1 || guess > 100 {
		return &guessing.RangeError{Name: "guess", Value: guess, Min: 1, Max: 100}
	}
	return nil
}

func (n number) CheckSecret(secret int) error { return n.Check(secret) }
func (number) Score(secret, guess int) int    { return min(max(secret-guess, -1), 1) }
func (number) Solves(answer int) bool         { return answer == 0 }

func (n number) Consistent(history []guessing.Turn[int, int]) error {
	for secret := 1; secret <= 100; secret++ {
		fits := true
		for _, turn := range history {
			fits = fits && n.Score(secret, turn.Guess) == turn.Answer
		}
		if fits {
			return nil
		}
	}
	return &guessing.ContradictionError{}
}

// A whole duel: one side searches by halves, the other counts up from 1.
func Example() {
	halves, _ := guessing.NewRound(number{}, 10, 37)
	counter, _ := guessing.NewRound(number{}, 10, 64)
	duel := guessing.Duel[int, int]{First: halves, Second: counter}

	guess, step := 50, 25
	for round := duel.Next(); round != nil; round = duel.Next() {
		if round == counter {
			_, _ = counter.Guess(counter.Played() + 1)
			continue
		}
		answer, _ := halves.Guess(guess)
		fmt.Println(guess, answer)
		guess, step = guess+answer*step, step/2
	}
	fmt.Println("halves wins:", duel.Winner() == halves)
	// Output:
	// 50 -1
	// 25 1
	// 37 0
	// halves wins: true
}

// Two players take turns at hiding a number.
func ExampleSeries() {
	series := guessing.Series[int, int]{Length: 2}
	for _, secret := range []int{3, 1} {
		round, _ := guessing.NewRound(number{}, 10, secret)
		_ = series.Begin(round)
		for round.Status() == guessing.Playing {
			_, _ = round.Guess(round.Played() + 1)
		}
		fmt.Println(series)
	}
	fmt.Println("player 0", series.Outcome(0))
	// Output:
	// 0-8 after 1 of 2 rounds
	// 10-8 after 2 of 2 rounds
	// player 0 won
}

// A duel is saved with its rules and secrets, and goes on where it was left.
func ExampleDuel_UnmarshalJSON() {
	rules := plusminus.Rules{Digits: 2}
	secret, _ := rules.ParseCode("42")
	guess, _ := rules.ParseCode("55")
	var duel, restored guessing.Duel[plusminus.Code, plusminus.Answer]
	duel.First, _ = guessing.NewRound(rules, 5, secret)
	duel.Second, _ = guessing.NewRound(rules, 5, secret)
	_, _ = duel.Next().Guess(guess)

	saved, _ := json.Marshal(duel)
	if err := json.Unmarshal(saved, &restored); err != nil {
		fmt.Println(err)
	}
	fmt.Println(restored)
	fmt.Println("the second side plays:", restored.Next() == restored.Second)
	// Output:
	// playing, 1/5 [55 --] against playing, 0/5 []
	// the second side plays: true
}
