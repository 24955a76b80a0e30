package guessing_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/plusminus"
)

const (
	pegRound   = `{"Rules":{"Pegs":4,"Colors":6,"NoRepeats":false},"Attempts":3,"Secret":"RRVB","History":[{"Guess":"VRRR","Answer":{"Exact":1,"Misplaced":2}}]}`
	digitRound = `{"Rules":{"Digits":2},"Attempts":3,"History":[{"Guess":"05","Answer":"+="}],"Resigned":true}`
)

type (
	pegDuel      = guessing.Duel[mastermind.Code, mastermind.Feedback]
	pegContest   = guessing.Contest[mastermind.Code, mastermind.Feedback]
	digitSeries  = guessing.Series[plusminus.Code, plusminus.Answer]
	feedbackKeys = map[mastermind.Feedback]int
)

// values has every public value type of the code games. The JSON is a stored
// format: it must not change.
var values = []struct {
	zero         any
	json, string string
}{
	{guessing.Level(0), `2`, "expert"},
	{guessing.Status(0), `1`, "found"},
	{guessing.Outcome(0), `"drawn"`, "drawn"},
	{guessing.Difficulty(0), `"hard"`, "hard"},
	{guessing.Mode(0), `"duel"`, "duel"},
	{guessing.Terms{}, `{"Attempts":10,"ComputerAttempts":4,"Level":1}`, "10 attempts against 4 at level medium"},
	{pegDuel{}, `{"First":` + pegRound + `,"Second":` + pegRound + `}`, "playing, 1/3 [VRRR 1,2] against playing, 1/3 [VRRR 1,2]"},
	{pegContest{}, `{"Player":null,"Computer":` + pegRound + `,"Resigned":true}`, "lost: attempts 1, points 0"},
	{digitSeries{}, `{"Length":2,"Rounds":[` + digitRound + `],"Resigned":[false,false]}`, "0-0 after 1 of 2 rounds"},

	{mastermind.Color(0), `7`, "M"},
	{mastermind.Mark(0), `1`, "○"},
	{mastermind.HintMode(0), `2`, "easy"},
	{mastermind.Code{}, `"RVBJCM"`, "RVBJCM"},
	{mastermind.Marks{}, `"○●○·"`, "○●○·"},
	{mastermind.Feedback{}, `{"Exact":2,"Misplaced":1}`, "2,1"},
	{feedbackKeys{}, `{"2,1":5}`, "map[2,1:5]"},
	{mastermind.Rules{}, `{"Pegs":4,"Colors":6,"NoRepeats":true}`, "4 pegs, 6 colours, no repeats"},
	{mastermind.MarkedTurn{}, `{"Guess":"RV","Answer":"●·"}`, "RV ●·"},
	{mastermind.Round{}, pegRound, "playing, 1/3 [VRRR 1,2]"},
	{mastermind.Match{}, `{"Hints":1,"Rounds":[` + pegRound + `]}`, "0 points after 0 of 1 rounds"},
	{mastermind.Setup{}, `{"Rules":{"Pegs":4,"Colors":6,"NoRepeats":false},"Hints":1,"Terms":{"Attempts":9,"ComputerAttempts":0,"Level":0}}`,
		"4 pegs, 6 colours, classic hints, 9 attempts against 0 at level easy"},

	{plusminus.Code{}, `"0427"`, "0427"},
	{plusminus.Answer{}, `"-=+"`, "-=+"},
	{plusminus.Rules{}, `{"Digits":4}`, "4 digits"},
	{plusminus.Range{}, `{"Low":2,"High":6}`, "2-6"},
	{plusminus.Advice{}, `{"Guess":"4","Ranges":[{"Low":4,"High":4}]}`, "4 [4]"},
	{plusminus.Round{}, digitRound, "failed, 1/3 [05 +=]"},
	{plusminus.Setup{}, `{"Rules":{"Digits":1},"Terms":{"Attempts":2,"ComputerAttempts":3,"Level":2}}`, "1 digit, 2 attempts against 3 at level expert"},
}

func decode(zero any, data string) (any, error) {
	value := reflect.New(reflect.TypeOf(zero))
	err := json.Unmarshal([]byte(data), value.Interface())
	return value.Elem().Interface(), err
}

func TestEveryValueIsSavedRestoredAndPrinted(t *testing.T) {
	for _, v := range values {
		value, err := decode(v.zero, v.json)
		if again := string(must(json.Marshal(value))); err != nil || again != v.json || fmt.Sprint(value) != v.string {
			t.Errorf("%T: %v, saved as %s, %v", v.zero, value, again, err)
		}
		if _, isSeries := v.zero.(digitSeries); !isSeries { // which needs a length
			if zero, err := decode(v.zero, string(must(json.Marshal(v.zero)))); err != nil || !reflect.DeepEqual(zero, v.zero) {
				t.Errorf("%T: the zero value came back as %v, %v", v.zero, zero, err)
			}
		}
	}
}

func TestBadValuesAreRefusedWithWhatIsAllowed(t *testing.T) {
	round := func(old, replacement string) string { return strings.Replace(pegRound, old, replacement, 1) }
	for _, c := range []struct {
		zero       any
		json, want string
	}{
		{guessing.Level(0), `3`, "level 3 is not one of 0 (easy), 1 (medium), 2 (expert)"},
		{guessing.Status(0), `"won"`, "status is not a number from 0 to 2"},
		{guessing.Difficulty(0), `"insane"`, "not one of custom, easy, normal, hard"},
		{guessing.Terms{}, `{"Attempts":-1}`, "want at least 0"},
		{mastermind.Color(0), `264`, "colour 264 is not one of 0 (R)"},
		{mastermind.Mark(0), `3`, "not one of 0 (absent)"},
		{mastermind.Code{}, `"RVX"`, "colour X is not one of RVBJOPCM"},
		{mastermind.Code{}, `"RRRRRRR"`, "got 7 symbols, want 6"},
		{mastermind.Marks{}, `"●x"`, "mark x is not one of ·○●"},
		{mastermind.Feedback{}, `{"Exact":-1}`, "want two counts that total 0 to 6"},
		{mastermind.Feedback{}, `"4,4"`, "impossible"},
		{mastermind.Rules{}, `{"Pegs":9,"Colors":6}`, "pegs is 9: want 2 to 6"},
		{mastermind.Round{}, `{}`, "no rules"},
		{mastermind.Round{}, digitRound, "colour 0 is not one of"},
		{mastermind.Round{}, round(`"RRVB"`, `"RRVC"`), "colour C is not one of RVBJOP"},
		{mastermind.Round{}, round(`"Attempts":3`, `"Attempts":0`), "attempts is 0: want at least 1"},
		{mastermind.Round{}, round(`"Exact":1`, `"Exact":2`), "attempt 1: the answer is 1,2, not 2,2"},
		{mastermind.Match{}, `{"Rounds":[null]}`, "round 1: a round is missing"},
		{pegDuel{}, `{"First":` + pegRound + `}`, "needs First and Second"},
		{plusminus.Code{}, `"12a"`, "digit a is not one of 0123456789"},
		{plusminus.Answer{}, `"` + strings.Repeat("+", 21) + `"`, "want 20"},
		{plusminus.Range{}, `{"Low":5,"High":2}`, "want 5 to 9"},
		{plusminus.Rules{}, `{"Digits":21}`, "want 1 to 20"},
		{plusminus.Round{}, strings.Replace(digitRound, "+=", "-=", 1), "no secret gives"},
		{digitSeries{}, `{"Length":3}`, "want an even number"},
	} {
		value, err := decode(c.zero, c.json)
		if err == nil || !strings.Contains(err.Error(), c.want) || !reflect.DeepEqual(value, c.zero) {
			t.Errorf("%T from %s: %v, and the value is %v; want %q", c.zero, c.json, err, value, c.want)
		}
	}
}

// lenient is a variant of Mastermind that borrows its codes.
type lenient struct{ mastermind.Rules }

func (lenient) Solves(f mastermind.Feedback) bool { return f.Exact >= 1 }

func TestARoundOfOtherRulesIsRestoredIntoOneThatHasThem(t *testing.T) {
	saved := must(json.Marshal(played(t, 10, 50)))
	if err := json.Unmarshal(saved, new(round)); !errors.Is(err, guessing.ErrNoRules) {
		t.Errorf("a zero round gave %v", err)
	}
	restored := must(guessing.NewOpenRound(number{}, 1))
	if err := json.Unmarshal(saved, restored); err != nil || must(restored.Guess(42)) != 0 || restored.Points() != 1 {
		t.Errorf("%v, %v", restored, err)
	}
	variant := must(guessing.NewOpenRound(lenient{mastermind.Rules{Pegs: 4, Colors: 6}}, 1))
	if err := json.Unmarshal([]byte(pegRound), variant); err != nil || variant.Status() != guessing.Found {
		t.Errorf("%v, %v", variant, err)
	}
}

func FuzzRestore(f *testing.F) {
	for i, v := range values {
		f.Add(uint8(i), v.json)
	}
	f.Fuzz(func(t *testing.T, kind uint8, data string) {
		zero := values[int(kind)%len(values)].zero
		value, err := decode(zero, data)
		if err != nil || strings.TrimSpace(data) == "null" {
			return
		}
		if again, err := decode(zero, string(must(json.Marshal(value)))); err != nil || fmt.Sprint(again) != fmt.Sprint(value) {
			t.Errorf("%T from %s: %v came back as %v, %v", zero, data, value, again, err)
		}
	})
}
