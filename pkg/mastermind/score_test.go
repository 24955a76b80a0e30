package mastermind

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/game/pkg/internal/testenv"
)

// plainScore is the rule as a player applies it: pair off the exact pegs, then
// the others, crossing out each peg once it is used.
func plainScore(secretCode, guessCode Code) (feedback Feedback) {
	secret, guess := []byte(secretCode.String()), []byte(guessCode.String())
	for i := range guess {
		if guess[i] == secret[i] {
			feedback.Exact++
			secret[i], guess[i] = 'x', 'y'
		}
	}
	for i := range guess {
		for j := range secret {
			if guess[i] == secret[j] {
				feedback.Misplaced++
				secret[j], guess[i] = 'x', 'y'
			}
		}
	}
	return feedback
}

func TestScoreAgreesWithThePlainRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100000 {
		r := Rules{Pegs: MinPegs + random.IntN(MaxPegs-MinPegs+1), Colors: MinColors + random.IntN(MaxSymbols-MinColors+1)}
		secret, guess := Variant{Rules: r}.Random(random), Variant{Rules: r}.Random(random)
		want := plainScore(secret, guess)
		if got := Score(secret, guess); got != want || Score(guess, secret) != want {
			t.Fatalf("%v against %v: %v, want %v both ways", guess, secret, got, want)
		}
		if err := r.checkFeedback(want); err != nil {
			t.Fatal(err)
		}
		for _, marks := range []Marks{PlacedMarks(secret, guess), SortedMarks(Turn{Guess: guess, Answer: want})} {
			if got := (Feedback{strings.Count(marks.String(), "●"), strings.Count(marks.String(), "○")}); got != want || marks.Len() != r.Pegs {
				t.Fatalf("%v against %v: marks %v for %v", guess, secret, marks, want)
			}
		}
	}
}

func TestPitfalls(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "pitfalls.json"))
	if err != nil {
		t.Fatal(err)
	}
	var pitfalls []struct {
		Kind, Fault, Input string
		Expect             struct{ Note string }
	}
	if err := json.Unmarshal(data, &pitfalls); err != nil {
		t.Fatal(err)
	}
	tried := 0
	for _, p := range pitfalls {
		if p.Kind != "mastermind" {
			continue
		}
		tried++
		secret, guess, _ := strings.Cut(p.Input, " ")
		f := Score(code(t, secret), code(t, guess))
		if got := fmt.Sprintf("Bien placés : %d, Mal placés : %d", f.Exact, f.Misplaced); got != p.Expect.Note {
			t.Errorf("%s Got %s", p.Fault, got)
		}
	}
	if tried == 0 {
		t.Error("no Mastermind entry")
	}
}

func code(t *testing.T, letters string) Code {
	t.Helper()
	c, err := Rules{Pegs: len(letters), Colors: MaxSymbols}.ParseCode(letters)
	if err != nil {
		t.Fatal(err)
	}
	return c
}
