package solver_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func checkRoundTrip[T fmt.Stringer](t *testing.T, value T, text string, bad ...string) {
	t.Helper()
	var again T
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &again)
	}
	if err != nil || !reflect.DeepEqual(again, value) || value.String() != text {
		t.Errorf("%v comes back as %v, %v; want %s", value, again, err, text)
	}
	for _, data := range bad {
		if json.Unmarshal([]byte(data), new(T)) == nil {
			t.Errorf("%T accepts %s", value, data)
		}
	}
}

func TestValuesCanBeSaved(t *testing.T) {
	checkRoundTrip(t, solver.Parts, "parts", `5`, `-1`, `"parts"`)
	checkRoundTrip(t, solver.Advice{Guess: code(t, "RRVB"), Remaining: 9, WorstCase: 2}, "RRVB leaves 2 of 9 at worst",
		`{"Guess":"X"}`, `{"Remaining":1,"WorstCase":2}`)
	checkRoundTrip(t, solver.Comment{Before: 9, After: 1, WorstCase: 4, Better: code(t, "RV"), BetterWorstCase: 3},
		"left 1 of 9, 4 at worst, against 3 for RV", `{"After":-1}`, `{"BetterWorstCase":1}`)
	checkRoundTrip(t, solver.Progress{Done: 0.125, Positions: 7}, "12.5%, 7 positions", `{"Done":2}`, `{"Positions":-1}`)
	checkRoundTrip(t, solver.Bounds{Lower: 5, Best: 7}, "5 to 7", `{"lower":8,"best":7}`)
	checkRoundTrip(t, solver.Bounds{Lower: 5}, "5 or more", `{"lower":-1}`)
	checkRoundTrip(t, build(t, size(4, 4), solver.Optimal, solver.Options{}), "256 secrets in 905 guesses, 5 at most",
		`{}`, `{"guess":"RV","next":{}}`, `{"guess":"RV","next":{"0,2":null}}`, `{"guess":"RV","next":{"0,2":{"guess":"VRR"}}}`,
		`{"guess":"RV","next":{"0,2":{"guess":"VR"},"9,9":{"guess":"VR"}}}`)
	checkRoundTrip(t, build(t, noRepeats(2, 2), solver.Knuth, solver.Options{}), "2 secrets in 3 guesses, 2 at most")
}

func FuzzStrategyJSON(f *testing.F) {
	seed, _ := json.Marshal(build(f, size(2, 3), solver.Knuth, solver.Options{}))
	f.Add(seed)
	f.Fuzz(func(t *testing.T, data []byte) {
		var s, again solver.Strategy
		if json.Unmarshal(data, &s) != nil {
			return
		}
		if data, _ = json.Marshal(&s); json.Unmarshal(data, &again) != nil || again.String() != s.String() {
			t.Errorf("%v comes back as %v", &s, &again)
		}
	})
}

func TestRemainingListsTheSecretsThatFit(t *testing.T) {
	rules, history := size(4, 6), turns(t, "RRVB=1,1 JJOR=0,2")
	var want []mastermind.Code
	for secret := range rules.Secrets() {
		if fits(secret, history) {
			want = append(want, secret)
		}
	}
	if got, err := solver.Remaining(rules, history); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := solver.Remaining(rules, turns(t, "RRRR=0,0 RRRR=1,0")); err == nil {
		t.Error("a contradiction is accepted")
	}
}
