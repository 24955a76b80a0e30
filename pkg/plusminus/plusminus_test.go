package plusminus

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/game/pkg/guessing"
)

func newAI(t *testing.T, digits int, level guessing.Level, seed uint64) *AI {
	t.Helper()
	ai, err := NewAI(Rules{digits}, level, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return ai
}

func solve(t *testing.T, ai *AI, secret Code) []Turn {
	t.Helper()
	round, err := guessing.NewRound(ai.rules, ai.WorstCase(), secret)
	for err == nil && round.Status() == guessing.Playing {
		var guess Code
		if guess, err = ai.Guess(round.History()); err == nil {
			_, err = round.Guess(guess)
		}
	}
	if err != nil || round.Status() != guessing.Found {
		t.Fatalf("%v not found within %d guesses: %v", secret, ai.WorstCase(), err)
	}
	return round.History()
}

func TestExpertIsOptimalOnEverySecret(t *testing.T) {
	for seed := range uint64(10) {
		ai, total, most := newAI(t, 4, guessing.Expert, seed), 0, 0
		for n := range 10000 {
			guesses := len(solve(t, ai, Code{fmt.Sprintf("%04d", n)}))
			total, most = total+guesses, max(most, guesses)
		}
		if total != 37517 || most != 4 {
			t.Errorf("seed %d: %d guesses in all and %d at most, want 37517 and 4", seed, total, most)
		}
	}
}

func TestExpertOpensDifferentlyWithEachSeed(t *testing.T) {
	openings, digits := map[Code]bool{}, map[string]bool{}
	for seed := range uint64(50) {
		guess, _ := newAI(t, 4, guessing.Expert, seed).Guess(nil)
		openings[guess], digits[guess.digits[:1]] = true, true
	}
	if want := map[string]bool{"3": true, "4": true, "5": true, "6": true}; len(openings) < 40 || !cmp.Equal(digits, want) {
		t.Errorf("%d openings, with first digits %v", len(openings), digits)
	}
}

func TestEveryLevelKeepsToItsWorstCaseAtEveryLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for digits := 1; digits <= MaxDigits; digits++ {
		for level := guessing.Easy; level <= guessing.Expert; level++ {
			for seed := range uint64(20) {
				solve(t, newAI(t, digits, level, seed), Rules{digits}.Random(random))
			}
		}
	}
}

func TestEasyMovesOneStepAtATime(t *testing.T) {
	history := solve(t, newAI(t, 4, guessing.Easy, 1), Code{"0959"})
	for i, turn := range history[1:] {
		for position := range 4 {
			want := map[byte]int{greater: 1, smaller: -1}[history[i].Answer.signs[position]]
			if got := turn.Guess.at(position) - history[i].Guess.at(position); got != want {
				t.Fatalf("%v then %v", history[i], turn)
			}
		}
	}
}

func TestParse(t *testing.T) {
	rules := Rules{4}
	for _, typed := range []string{"0123", "0 1 2 3", "0,1;2 , 3", " 01\u00a023 "} {
		if code, err := rules.ParseCode(typed); err != nil || code.String() != "0123" {
			t.Errorf("%q gave %v, %v", typed, code, err)
		}
	}
	for typed, want := range map[string]error{
		"":      &guessing.LengthError{Got: 0, Want: 4},
		"12345": &guessing.LengthError{Got: 5, Want: 4},
		"1 2é4": &guessing.SymbolError{Symbol: "é", Position: 3},
		"-123":  &guessing.SymbolError{Symbol: "-", Position: 1},
	} {
		if _, err := rules.ParseCode(typed); !cmp.Equal(err, want) {
			t.Errorf("%q gave %v, want %v", typed, err, want)
		}
	}
	if answer, err := rules.ParseAnswer("-,=,-,-"); err != nil || answer != rules.Score(Code{"1234"}, Code{"4278"}) {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestContradictionNamesTheEarlierAttempt(t *testing.T) {
	for history, want := range map[string][]int{
		"09 =+":             {1},
		"55 ++ 77 ++ 88 +-": {2, 3},
		"55 += 77 ++":       {1, 2},
		"55 +- 72 ++ 87 +=": {1, 3},
	} {
		var turns []Turn
		for fields := strings.Fields(history); len(fields) > 0; fields = fields[2:] {
			turns = append(turns, Turn{Guess: Code{fields[0]}, Answer: Answer{fields[1]}})
		}
		_, err := newAI(t, 2, guessing.Expert, 1).Guess(turns)
		if got, _ := errors.AsType[*guessing.ContradictionError](err); !cmp.Equal(got, &guessing.ContradictionError{Attempts: want, Position: 2}) {
			t.Errorf("%s gave %v, want %v", history, err, want)
		}
	}
}

func TestWrongValuesAreRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for name, err := range map[string]error{
		"no digits":  second(NewAI(Rules{}, guessing.Easy, random)),
		"no level":   second(NewAI(Rules{4}, 3, random)),
		"no random":  second(NewAI(Rules{4}, guessing.Easy, nil)),
		"zero turn":  second(Advise(Rules{4}, []Turn{{}})),
		"zero rules": second(guessing.NewRound(Rules{}, 1, Code{})),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func FuzzParse(f *testing.F) {
	f.Add("1 2,3;4")
	f.Add("+-=\xff")
	f.Fuzz(func(t *testing.T, typed string) {
		rules := Rules{4}
		if code, err := rules.ParseCode(typed); err == nil && !rules.Solves(rules.Score(code, code)) {
			t.Errorf("%q gave the malformed %v", typed, code)
		}
		if answer, err := rules.ParseAnswer(typed); err == nil && rules.Consistent([]Turn{{Guess: Code{"5555"}, Answer: answer}}) != nil {
			t.Errorf("%q gave the malformed %v", typed, answer)
		}
	})
}
