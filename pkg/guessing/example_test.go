package guessing_test

import (
	"fmt"

	"example.com/game/pkg/guessing"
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
