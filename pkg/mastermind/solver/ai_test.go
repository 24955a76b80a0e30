package solver_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

var levels = []guessing.Level{guessing.Easy, guessing.Medium, guessing.Expert}

// turns reads a history such as "RRVV=0,1 BJOP=2,0".
func turns(tb testing.TB, text string) (history []mastermind.Turn) {
	tb.Helper()
	for field := range strings.FieldsSeq(text) {
		guess, answer, _ := strings.Cut(field, "=")
		turn := mastermind.Turn{Guess: code(tb, guess)}
		if _, err := fmt.Sscanf(answer, "%d,%d", &turn.Answer.Exact, &turn.Answer.Misplaced); err != nil {
			tb.Fatal(err)
		}
		history = append(history, turn)
	}
	return history
}

func newAI(tb testing.TB, rules mastermind.Rules, level guessing.Level) *solver.AI {
	tb.Helper()
	ai, err := solver.NewAI(rules, level, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		tb.Fatal(err)
	}
	return ai
}

// finish plays on from a history until the secret is found.
func finish(t *testing.T, ai *solver.AI, secret mastermind.Code, history []mastermind.Turn) []mastermind.Turn {
	t.Helper()
	for range 500 {
		guess, err := ai.Guess(history)
		if err != nil {
			t.Fatal(err)
		}
		if history = append(history, mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)}); guess == secret {
			return history
		}
	}
	t.Fatalf("%v is never found", secret)
	return nil
}

func fits(secret mastermind.Code, history []mastermind.Turn) bool {
	return !slices.ContainsFunc(history, func(turn mastermind.Turn) bool { return mastermind.Score(secret, turn.Guess) != turn.Answer })
}

func checkWorstCase(t *testing.T, rules mastermind.Rules, expert *solver.Strategy) {
	t.Helper()
	if got := newAI(t, rules, guessing.Expert).WorstCase(); got != expert.Max {
		t.Errorf("%+v: WorstCase is %d but the tree needs %d; run go generate", rules, got, expert.Max)
	}
}

func TestWeakerLevels(t *testing.T) {
	for _, rules := range []mastermind.Rules{size(4, 6), noRepeats(4, 6)} {
		totals, random := map[guessing.Level]int{}, rand.New(rand.NewPCG(3, 4))
		for level, memory := range map[guessing.Level]int{guessing.Easy: 2, guessing.Medium: 500} {
			ai := newAI(t, rules, level)
			for range 100 {
				game := finish(t, ai, rules.Random(random), nil)
				for i, turn := range game {
					if !fits(turn.Guess, game[max(i-memory, 0):i]) || rules.CheckSecret(turn.Guess) != nil || slices.Contains(game[:i], turn) {
						t.Fatalf("level %d, guess %d of %v", level, i+1, game)
					}
				}
				totals[level] += len(game)
			}
			if ai.WorstCase() != 0 {
				t.Errorf("level %d claims a bound", level)
			}
		}
		if totals[guessing.Easy] <= totals[guessing.Medium] {
			t.Errorf("%+v: easy is no weaker than medium: %v", rules, totals)
		}
	}
}

// Whatever its relabelling, the expert must need the total of its strategy.
func TestExpertPlaysItsStrategy(t *testing.T) {
	for _, rules := range []mastermind.Rules{size(4, 6), noRepeats(5, 6)} {
		ai := newAI(t, rules, guessing.Expert)
		var total func(history []mastermind.Turn, secrets []mastermind.Code) int
		total = func(history []mastermind.Turn, secrets []mastermind.Code) int {
			guess, err := ai.Guess(history)
			if err != nil {
				t.Fatal(err)
			}
			sum := len(secrets)
			for answer, cell := range splitBy(guess, secrets) {
				if !rules.Solves(answer) {
					sum += total(append(slices.Clip(history), mastermind.Turn{Guess: guess, Answer: answer}), cell)
				}
			}
			return sum
		}
		if got, want := total(nil, slices.Collect(rules.Secrets())), build(t, rules, solver.Expert, solver.Options{}).Total; got != want {
			t.Errorf("%+v: the AI totals %d, its strategy %d", rules, got, want)
		}
	}
}

func TestExpertVariesItsGames(t *testing.T) {
	ai, openings := newAI(t, size(3, 5), guessing.Expert), map[mastermind.Code]bool{}
	for range 20 {
		guess, _ := ai.Guess(nil)
		openings[guess] = true
	}
	if len(openings) < 10 {
		t.Errorf("only %d openings in 20 games", len(openings))
	}
}

func TestExpertTakesUpAnyGameOfTheLargestSize(t *testing.T) {
	ai, secret := newAI(t, size(6, 8), guessing.Expert), code(t, "MCPBJM")
	for _, opening := range []string{"RRRRRR", "RVBJOP"} {
		guess := code(t, opening)
		if game := finish(t, ai, secret, []mastermind.Turn{{Guess: guess, Answer: mastermind.Score(secret, guess)}}); len(game) > 8 {
			t.Errorf("a long game: %v", game)
		}
	}
}

func TestEveryLevelNamesAContradiction(t *testing.T) {
	for _, level := range levels {
		_, err := newAI(t, size(4, 6), level).Guess(turns(t, "RRRR=0,0 VVVV=1,0 RRRR=1,0 BBBB=1,0 JJJJ=0,0"))
		if conflict, ok := errors.AsType[*guessing.ContradictionError](err); !ok || !slices.Equal(conflict.Attempts, []int{1, 3}) {
			t.Errorf("level %d: got %v", level, err)
		}
	}
}

func TestEveryLevelRepeatsAWinningGuess(t *testing.T) {
	for _, level := range levels {
		if guess, err := newAI(t, size(4, 6), level).Guess(turns(t, "RVBJ=4,0")); guess.String() != "RVBJ" {
			t.Errorf("level %d: got %v, %v", level, guess, err)
		}
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	rules, random := size(4, 6), rand.New(rand.NewPCG(1, 2))
	errs := map[string]error{}
	_, errs["rules"] = solver.NewAI(mastermind.Rules{}, guessing.Easy, random)
	_, errs["level"] = solver.NewAI(rules, guessing.Expert+1, random)
	_, errs["random"] = solver.NewAI(rules, guessing.Easy, nil)
	_, errs["zero AI"] = new(solver.AI).Guess(nil)
	_, _, errs["zero guess"] = solver.DevilAnswer(rules, turns(t, ""), mastermind.Code{})
	_, errs["zero marks"] = solver.Advise(rules, []mastermind.MarkedTurn{{Guess: code(t, "RVBJ")}})
	for _, text := range []string{"=0,0", "RVB=0,0", "RVBM=0,0", "RVBJ=3,1", "RVBJ=-1,2", "RVBJ=2,-1", "RVBJ=5,0", "RVBJ=99,99"} {
		history := turns(t, text)
		_, errs["Guess "+text] = newAI(t, rules, guessing.Expert).Guess(history)
		_, errs["Advise "+text] = solver.Advise(rules, history)
		_, errs["Review "+text] = solver.Review(rules, history)
		_, _, errs["DevilAnswer "+text] = solver.DevilAnswer(rules, history, code(t, "RVBJ"))
	}
	for name, err := range errs {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
