package solver_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// plainCells sorts the secrets that fit a history by their answer to a guess.
func plainCells[A solver.Answer](rules mastermind.Rules, score func(secret, guess mastermind.Code) A,
	history []guessing.Turn[mastermind.Code, A], guess mastermind.Code,
) (cells map[A][]mastermind.Code, all, largest int) {
	cells = map[A][]mastermind.Code{}
	for secret := range rules.Secrets() {
		if !slices.ContainsFunc(history, func(turn guessing.Turn[mastermind.Code, A]) bool { return score(secret, turn.Guess) != turn.Answer }) {
			answer := score(secret, guess)
			cells[answer] = append(cells[answer], secret)
			all, largest = all+1, max(largest, len(cells[answer]))
		}
	}
	return cells, all, largest
}

// adviceAgainstTheDevil checks both sides of a game, then the coach's review of it.
func adviceAgainstTheDevil[A solver.Answer](t *testing.T, rules mastermind.Rules, score func(secret, guess mastermind.Code) A) {
	t.Helper()
	var history []guessing.Turn[mastermind.Code, A]
	var want []solver.Comment
	for won := false; !won; {
		advice, err := solver.Advise(rules, history)
		if err != nil || len(history) > 6 {
			t.Fatalf("after %v: %v", history, err)
		}
		guess := advice.Guess
		cells, all, largest := plainCells(rules, score, history, guess)
		if exact := (solver.Advice{Guess: guess, Remaining: all, WorstCase: largest, Possible: cells[score(guess, guess)] != nil}); advice != exact {
			t.Fatalf("after %v: got %+v, want %+v", history, advice, exact)
		}
		answer, witness, err := solver.DevilAnswer(rules, history, guess)
		if won = witness == guess; err != nil || len(cells[answer]) != largest || !slices.Contains(cells[answer], witness) || won != (all == 1) {
			t.Fatalf("after %v, the devil answers %v to %v with %v: %v", history, answer, guess, witness, err)
		}
		history = append(history, guessing.Turn[mastermind.Code, A]{Guess: guess, Answer: answer})
		want = append(want, solver.Comment{Before: all, After: largest, WorstCase: largest})
	}
	got, err := solver.Review(rules, history)
	for i := range got {
		got[i].Ignored = nil // the expert may play a code that is ruled out
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("review of %v:\ngot  %+v, %v\nwant %+v", history, got, err, want)
	}
}

func TestAdviceAgainstTheDevil(t *testing.T) {
	for _, rules := range []mastermind.Rules{size(2, 2), size(4, 6), noRepeats(4, 7)} {
		adviceAgainstTheDevil(t, rules, mastermind.Score)
		adviceAgainstTheDevil(t, rules, mastermind.PlacedMarks)
	}
}

func TestAdviceIsTheExpertStrategy(t *testing.T) {
	rules, random := size(4, 5), rand.New(rand.NewPCG(7, 8))
	strategy := build(t, rules, solver.Expert, solver.Options{})
	for range 10 {
		var history []mastermind.Turn
		for secret, guess := rules.Random(random), (mastermind.Code{}); guess != secret; {
			guess, _ = strategy.Guess(history)
			if advice, err := solver.Advise(rules, history); err != nil || advice.Guess != guess {
				t.Fatalf("after %v: advice %v, %v; strategy %v", history, advice.Guess, err, guess)
			}
			history = append(history, mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)})
		}
	}
}

func TestReviewOfAPoorGame(t *testing.T) {
	got, err := solver.Review(size(4, 6), turns(t, "RRRR=0,0 RRRR=0,0 VVBB=0,4 VVBR=0,3 BBVV=4,0"))
	if err != nil {
		t.Fatal(err)
	}
	if better := got[1]; better.BetterWorstCase == 0 || better.BetterWorstCase > 200 {
		t.Errorf("no good guess is offered in place of a repeated one: %+v", better)
	}
	want := []solver.Comment{
		{Before: 1296, After: 625, WorstCase: 625, Better: code(t, "RRVB"), BetterWorstCase: 276},
		{Before: 625, After: 625, Ignored: []int{1}, WorstCase: 625, Better: got[1].Better, BetterWorstCase: got[1].BetterWorstCase},
		{Before: 625, After: 1, WorstCase: 120},
		{Before: 1, After: 1, Ignored: []int{1, 2, 3}, WorstCase: 1, Better: code(t, "BBVV"), BetterWorstCase: 1},
		{Before: 1, After: 1, WorstCase: 1},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestMarksThatDisagreeOnlyByTheirPlaces(t *testing.T) {
	marked := func(secret, guess string) mastermind.MarkedTurn {
		return mastermind.MarkedTurn{Guess: code(t, guess), Answer: mastermind.PlacedMarks(code(t, secret), code(t, guess))}
	}
	_, err := solver.Advise(size(4, 6), []mastermind.MarkedTurn{marked("RVVV", "RRRR"), marked("RVVV", "BBBB"), marked("VRVV", "RRRR")})
	if conflict, ok := errors.AsType[*guessing.ContradictionError](err); !ok || !slices.Equal(conflict.Attempts, []int{1, 3}) {
		t.Errorf("got %v", err)
	}
}

func TestAdvisePossibleNeverProbes(t *testing.T) {
	rules, history := size(4, 6), turns(t, "RRRV=3,0 RRRB=3,0")
	if free, _ := solver.Advise(rules, history); free.Possible {
		t.Fatalf("the expert does not probe here: %v", free)
	}
	if advice, err := solver.AdvisePossible(rules, history); err != nil || !advice.Possible || !fits(advice.Guess, history) {
		t.Errorf("got %v, %v", advice, err)
	}
	comments, err := solver.ReviewPossible(rules, append(history, history[0]))
	if err != nil || comments[2].Better.Len() == 0 || !fits(comments[2].Better, history) {
		t.Errorf("got %v, %v", comments, err)
	}
}
