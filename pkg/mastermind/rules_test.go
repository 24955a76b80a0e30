package mastermind

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/game/pkg/guessing"
)

func TestParseCode(t *testing.T) {
	rules := Rules{Pegs: 4, Colors: 6}
	for _, typed := range []string{"RVOP", "rvop", "r v,o;p", "R-V-O-P", "1256", "rouge VERT orange violet", "red green o purple", "RV 56"} {
		if got, err := rules.ParseCode(typed); err != nil || got.String() != "RVOP" {
			t.Errorf("%q gave %v, %v", typed, got, err)
		}
	}
	for typed, want := range map[string]error{
		"":                       &guessing.LengthError{Got: 0, Want: 4},
		"RVBJOPRVB":              &guessing.LengthError{Got: 9, Want: 4},
		"RVXJ":                   &guessing.SymbolError{Symbol: "X", Position: 3},
		"RVBC":                   &guessing.SymbolError{Symbol: "C", Position: 4},
		"1230":                   &guessing.SymbolError{Symbol: "0", Position: 4},
		"rouge rose bleu vert":   &guessing.SymbolError{Symbol: "rose", Position: 2},
		"rouge marron bleu vert": &guessing.SymbolError{Symbol: "marron", Position: 2},
	} {
		if _, err := rules.ParseCode(typed); !cmp.Equal(err, want) {
			t.Errorf("%q gave %v, want %v", typed, err, want)
		}
	}
}

func TestParseFeedback(t *testing.T) {
	rules := Rules{Pegs: 4, Colors: 6}
	for _, typed := range []string{"2 1", "2,1", "21", " 2 ; 1 "} {
		if got, err := rules.ParseFeedback(typed); err != nil || got != (Feedback{2, 1}) {
			t.Errorf("%q gave %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "2", "211", "a 1", "-1 1", "3 1", "2 3", "5 0"} {
		if got, err := rules.ParseFeedback(typed); err == nil {
			t.Errorf("%q gave %v", typed, got)
		}
	}
}

func TestSecrets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for rules, want := range map[Rules]int{{4, 6, false}: 1296, {4, 6, true}: 360, {2, 2, false}: 4, {6, 6, true}: 720} {
		secrets := slices.Collect(rules.Secrets())
		drawn := map[Code]bool{}
		for range 20 * want {
			drawn[rules.Random(random)] = true
		}
		wrong := slices.ContainsFunc(secrets, func(c Code) bool { return !drawn[c] || rules.CheckSecret(c) != nil })
		if len(secrets) != want || len(drawn) != want || wrong {
			t.Errorf("%v: %d secrets and %d drawn, want the same %d", rules, len(secrets), len(drawn), want)
		}
	}
}

func TestRulesOutOfRange(t *testing.T) {
	for _, rules := range []Rules{{}, {1, 6, false}, {7, 6, false}, {4, 1, false}, {4, 9, false}, {5, 4, true}} {
		_, refused := errors.AsType[*guessing.RangeError](rules.Consistent(nil))
		if !refused || len(slices.Collect(rules.Secrets())) > 0 || rules.Random(nil) != (Code{}) {
			t.Errorf("%v is accepted", rules)
		}
	}
}

func TestNoRepeatsBindsSecretsOnly(t *testing.T) {
	rules := Rules{Pegs: 4, Colors: 6, NoRepeats: true}
	repeated := code(t, "RVBV")
	if rules.Check(repeated) != nil || !cmp.Equal(rules.CheckSecret(repeated), error(&RepeatError{Green})) {
		t.Errorf("guess: %v, secret: %v", rules.Check(repeated), rules.CheckSecret(repeated))
	}
}

func TestAConflictNamesNoNeedlessLine(t *testing.T) {
	rules, random, conflicts := Rules{Pegs: 4, Colors: 5}, rand.New(rand.NewPCG(1, 0)), 0
	for range 200 {
		var history []Turn
		for range 4 {
			guess := rules.Random(random)
			history = append(history, Turn{Guess: guess, Answer: Score(rules.Random(random), guess)})
		}
		conflict, found := errors.AsType[*guessing.ContradictionError](rules.Consistent(history))
		if !found {
			continue
		}
		conflicts++
		var named []Turn
		for _, attempt := range conflict.Attempts {
			named = append(named, history[attempt-1])
		}
		if rules.Consistent(named) == nil {
			t.Fatalf("%v: lines %v agree", history, conflict.Attempts)
		}
		for i := range named {
			if rules.Consistent(slices.Delete(slices.Clone(named), i, i+1)) != nil {
				t.Fatalf("%v: line %d is needless", history, conflict.Attempts[i])
			}
		}
	}
	if conflicts < 50 {
		t.Errorf("only %d conflicts", conflicts)
	}
}

func TestMatch(t *testing.T) {
	rules := Rules{Pegs: 4, Colors: 8}
	match := Match{Hints: ClassicHints}
	for _, guesses := range [][]string{{"MMMM", "RRVB"}, {"RRVM", "VRRR"}, {}, {"RRVB"}} {
		round, _ := guessing.NewRound(rules, 2, code(t, "RRVB"))
		for _, guess := range guesses {
			if _, err := round.Guess(code(t, guess)); err != nil {
				t.Fatal(err)
			}
		}
		match.Rounds = append(match.Rounds, round)
	}
	if match.Current() != 2 || match.Total() != 16+9 {
		t.Errorf("round %d, total %d", match.Current(), match.Total())
	}
	match.Rounds[2].Resign()
	if match.Current() != 4 || match.Total() != 16+9+0+16 || match.Won() {
		t.Errorf("round %d, total %d, won %v with half of the secrets", match.Current(), match.Total(), match.Won())
	}
	match = Match{Hints: EasyHints, Rounds: slices.Delete(match.Rounds, 2, 3)}
	if match.Total() != 12+5+12 || !match.Won() {
		t.Errorf("total %d, won %v", match.Total(), match.Won())
	}
}

func TestDraft(t *testing.T) {
	rules := Rules{Pegs: 4, Colors: 6}
	draft, _ := rules.ExtendDraft(Code{}, "rouge")
	draft, _ = rules.ExtendDraft(draft, "VB")
	if kept, err := rules.ExtendDraft(draft, "JO"); kept.String() != "RVB" || !cmp.Equal(err, error(&guessing.LengthError{Got: 2, Want: 1})) {
		t.Errorf("an overflow gave %v, %v", kept, err)
	}
}

// Players on different releases compare their grids, so this value cannot change.
func TestDailyDependsOnlyOnTheLocalDate(t *testing.T) {
	for _, date := range []time.Time{
		time.Date(2026, 12, 25, 0, 0, 0, 0, time.FixedZone("east", 14*3600)),
		time.Date(2026, 12, 25, 23, 59, 0, 0, time.FixedZone("west", -11*3600)),
	} {
		_, secret := Daily(date)
		if _, next := Daily(date.AddDate(0, 0, 1)); secret.String() != "JRJBO" || next == secret {
			t.Errorf("%v: %v, then %v", date, secret, next)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("rouge V-3,jaune")
	f.Add("2 1")
	f.Add("\xffRV")
	f.Fuzz(func(t *testing.T, typed string) {
		rules := Rules{Pegs: 4, Colors: 6}
		if code, err := rules.ParseCode(typed); err == nil && rules.Check(code) != nil {
			t.Errorf("%q gave the unplayable %v", typed, code)
		}
		if draft, _ := rules.ExtendDraft(Code{}, typed); draft.Len() > rules.Pegs {
			t.Errorf("%q gave the overlong %v", typed, draft)
		}
		if feedback, err := rules.ParseFeedback(typed); err == nil && feedback.Exact+feedback.Misplaced > rules.Pegs {
			t.Errorf("%q gave the impossible %v", typed, feedback)
		}
	})
}

func TestConsistentAgreesWithScoringEverySecret(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for _, rules := range []Rules{{4, 4, false}, {3, 10, true}, {5, 3, false}} {
		secrets := slices.Collect(Variant{Rules: rules}.Secrets())
		for range 100 {
			var history []Turn
			fitting := slices.Clone(secrets)
			for range 3 {
				guess := Variant{Rules: Rules{rules.Pegs, rules.Colors, false}}.Random(random)
				answer := Score(Variant{Rules: rules}.Random(random), guess)
				history = append(history, Turn{Guess: guess, Answer: answer})
				fitting = slices.DeleteFunc(fitting, func(secret Code) bool { return Score(secret, guess) != answer })
			}
			if err := (Variant{Rules: rules}).Consistent(history); (err == nil) != (len(fitting) > 0) {
				t.Fatalf("%v: %v, with %d secrets", history, err, len(fitting))
			}
		}
	}
}

func TestOnlyAVariantHasMoreThanMaxColors(t *testing.T) {
	for colors, valid := range map[int]bool{MaxColors + 1: true, MaxSymbols: true, MaxSymbols + 1: false} {
		rules := Rules{Pegs: 4, Colors: colors}
		if rules.Validate() == nil || (Variant{Rules: rules}.Validate() == nil) != valid {
			t.Errorf("%d colours: %v, and as a variant %v", colors, rules.Validate(), Variant{Rules: rules}.Validate())
		}
	}
}
