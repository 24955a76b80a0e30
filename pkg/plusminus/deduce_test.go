package plusminus_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/game/pkg/plusminus"
)

func playedOut(rules plusminus.Rules, secret string, guesses ...string) (history []plusminus.Turn) {
	hidden, _ := rules.ParseCode(secret)
	for _, text := range guesses {
		guess, _ := rules.ParseCode(text)
		history = append(history, plusminus.Turn{Guess: guess, Answer: rules.Score(hidden, guess)})
	}
	return history
}

// digitsLeft tries every two-digit secret against some turns.
func digitsLeft(position int, turns ...plusminus.Turn) plusminus.Range {
	rules, left := plusminus.Rules{Digits: 2}, plusminus.Range{Low: 9}
	for n := range 100 {
		secret, _ := rules.ParseCode(fmt.Sprintf("%02d", n))
		if !slices.ContainsFunc(turns, func(turn plusminus.Turn) bool { return rules.Score(secret, turn.Guess) != turn.Answer }) {
			digit := int(secret.String()[position-1] - '0')
			left = plusminus.Range{Low: min(left.Low, digit), High: max(left.High, digit)}
		}
	}
	return left
}

func TestStepsAgreeWithBruteForce(t *testing.T) {
	rules, random := plusminus.Rules{Digits: 2}, rand.New(rand.NewPCG(1, 2))
	for range 60 {
		secret := rules.Random(random).String()
		var history []plusminus.Turn
		var known []plusminus.Step
		for range 4 {
			history = append(history, playedOut(rules, secret, rules.Random(random).String())...)
			told := map[int]plusminus.Range{}
			for {
				step, err := plusminus.Deduce(rules, history, known)
				if errors.Is(err, plusminus.ErrNothingNew) {
					break
				}
				var proof []plusminus.Turn
				for _, attempt := range step.Attempts {
					proof = append(proof, history[attempt-1])
				}
				provesAlone := func(turn plusminus.Turn) bool { return digitsLeft(step.Position, turn) == step.Range }
				if digitsLeft(step.Position, proof...) != step.Range || len(proof) > 1 && slices.ContainsFunc(history, provesAlone) {
					t.Fatalf("%v: %v is not the shortest proof", history, step)
				}
				known = append(known, step)
			}
			for _, step := range known {
				told[step.Position] = step.Range
			}
			if told[1] != digitsLeft(1, history...) || told[2] != digitsLeft(2, history...) {
				t.Fatalf("%v: the steps stop at %v", history, known)
			}
		}
	}
}

func ExampleDeduce() {
	rules := plusminus.Rules{Digits: 3}
	history := playedOut(rules, "628", "444", "827")
	var known []plusminus.Step
	for {
		step, err := plusminus.Deduce(rules, history, known)
		if err != nil {
			return
		}
		fmt.Println(step)
		known = append(known, step)
	}
	// Output:
	// digit 2 is 2 to 2, by attempts [2]
	// digit 3 is 8 to 9, by attempts [2]
	// digit 1 is 5 to 7, by attempts [1 2]
}

func ExampleReview() {
	rules := plusminus.Rules{Digits: 2}
	comments, _ := plusminus.Review(rules, playedOut(rules, "72", "09", "54", "51", "72"))
	for _, comment := range comments {
		fmt.Println(comment, comment.Ignored)
	}
	// Output:
	// 4 more at worst, against 3 after 44 []
	// 3 more at worst []
	// 3 more at worst, against 2 after 71 [2]
	// 2 more at worst []
}

func TestStepsAndCommentsCanBeSaved(t *testing.T) {
	rules := plusminus.Rules{Digits: 2}
	history := playedOut(rules, "72", "54", "51")
	var saved, read struct {
		Step     plusminus.Step
		Comments []plusminus.Comment
	}
	saved.Step, _ = plusminus.Deduce(rules, history, nil)
	saved.Comments, _ = plusminus.Review(rules, history)
	if data, _ := json.Marshal(saved); json.Unmarshal(data, &read) != nil || !reflect.DeepEqual(read, saved) {
		t.Errorf("%s comes back as %v", data, read)
	}
	for _, bad := range []string{`{"Step":{"position":0}}`, `{"Step":{"attempts":[0]}}`, `{"Comments":[{"worst_case":-1}]}`} {
		if json.Unmarshal([]byte(bad), &read) == nil {
			t.Errorf("%s is accepted", bad)
		}
	}
}

func TestDeduceAndReviewRefuseAContradiction(t *testing.T) {
	rules := plusminus.Rules{Digits: 1}
	history := slices.Concat(playedOut(rules, "1", "4"), playedOut(rules, "7", "4"))
	_, notDeduced := plusminus.Deduce(rules, history, nil)
	if _, notReviewed := plusminus.Review(rules, history); notDeduced == nil || notReviewed == nil {
		t.Errorf("got %v and %v", notDeduced, notReviewed)
	}
}
