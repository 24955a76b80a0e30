package deduce_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// holds is the definition of a fact.
func holds(f deduce.Fact, secret mastermind.Code) bool {
	count := 0
	for peg := range secret.Len() {
		if secret.At(peg) == f.Color {
			count++
		}
	}
	switch f.Kind {
	case deduce.At:
		return secret.At(f.N-1) == f.Color
	case deduce.NotAt:
		return secret.At(f.N-1) != f.Color
	case deduce.AtLeast:
		return count >= f.N
	case deduce.AtMost:
		return count <= f.N
	case deduce.Exactly:
		return count == f.N
	}
	return count == 0
}

// oracle checks proofs by brute force. A set of attempts is a bit each.
type oracle struct {
	secrets []mastermind.Code
	fits    []uint // by secret
	all     uint
}

func setOf(attempts []int) (set uint) {
	for _, attempt := range attempts {
		set |= 1 << (attempt - 1)
	}
	return set
}

// proofs returns whether each set of attempts proves a fact, given others.
func (o oracle) proofs(fact deduce.Fact, given []deduce.Fact) []bool {
	proves := slices.Repeat([]bool{true}, int(o.all)+1)
	for i, secret := range o.secrets {
		if proves[o.fits[i]] && !holds(fact, secret) && !slices.ContainsFunc(given, func(f deduce.Fact) bool { return !holds(f, secret) }) {
			for set := range o.all + 1 {
				proves[set] = proves[set] && set&^o.fits[i] != 0
			}
		}
	}
	return proves
}

// fewest returns how many attempts prove a fact, given others: 99 if none do.
func (o oracle) fewest(fact deduce.Fact, given []deduce.Fact) int {
	fewest := 99
	for set, proves := range o.proofs(fact, given) {
		if proves {
			fewest = min(fewest, bits.OnesCount(uint(set)))
		}
	}
	return fewest
}

// easiest returns the fewest attempts that prove a new fact, upper limits aside.
func (o oracle) easiest(rules mastermind.Rules, known []deduce.Fact) int {
	easiest := 99
	for color := range mastermind.Color(rules.Colors) {
		for kind := deduce.Absent; kind < deduce.AtMost; kind++ {
			for n := 1; n <= rules.Pegs; n++ {
				fact := deduce.Fact{Kind: kind, Color: color, N: n}
				if size := o.fewest(fact, known); size > 0 || kind == deduce.At && !slices.Contains(known, fact) {
					easiest = min(easiest, size)
				}
			}
		}
	}
	return easiest
}

func (o oracle) check(step deduce.Step, known []deduce.Fact, easiest int) error {
	if len(step.Facts) == 0 || !slices.IsSorted(step.Attempts) || setOf(step.Focus)&^setOf(step.Attempts) != 0 {
		return errors.New("malformed")
	}
	for _, fact := range step.Facts {
		effort := o.fewest(fact, known)
		switch {
		case slices.Contains(known, fact) || effort == 0 && fact.Kind != deduce.At:
			return fmt.Errorf("%v is not new", fact)
		case !o.proofs(fact, nil)[setOf(step.Attempts)]:
			return fmt.Errorf("%v is not proved", fact)
		case o.fewest(fact, nil) != len(step.Attempts):
			return fmt.Errorf("%v has a shorter proof", fact)
		case effort > easiest:
			return fmt.Errorf("%v is not the easiest", fact)
		case step.Given != nil && !o.proofs(fact, step.Given)[setOf(step.Focus)]:
			return fmt.Errorf("%v does not follow from %v and %v", fact, step.Given, step.Focus)
		}
	}
	if slices.ContainsFunc(step.Given, func(f deduce.Fact) bool { return !slices.Contains(known, f) }) {
		return fmt.Errorf("%v is not all known", step.Given)
	}
	return nil
}

func randomGame[A deduce.Answer](rules mastermind.Rules, attempts int, score func(_, _ mastermind.Code) A, random *rand.Rand) (history []guessing.Turn[mastermind.Code, A]) {
	secret := mastermind.Variant{Rules: rules}.Random(random)
	for range attempts {
		guess := mastermind.Variant{Rules: mastermind.Rules{Pegs: rules.Pegs, Colors: rules.Colors}}.Random(random)
		history = append(history, guessing.Turn[mastermind.Code, A]{Guess: guess, Answer: score(secret, guess)})
	}
	return history
}

func checkGame[A deduce.Answer](t *testing.T, rules mastermind.Rules, score func(_, _ mastermind.Code) A, random *rand.Rand) {
	t.Helper()
	history := randomGame(rules, random.IntN(6), score, random)
	o := oracle{secrets: slices.Collect(mastermind.Variant{Rules: rules}.Secrets()), all: 1<<len(history) - 1}
	o.fits = make([]uint, len(o.secrets))
	for i, secret := range o.secrets {
		for n, turn := range history {
			if score(secret, turn.Guess) == turn.Answer {
				o.fits[i] |= 1 << n
			}
		}
	}
	var known []deduce.Fact
	for {
		step, err := deduce.Next(rules, history, known)
		easiest := o.easiest(rules, known)
		if errors.Is(err, deduce.ErrNothingNew) && easiest == 99 {
			return
		}
		if err == nil {
			err = o.check(step, known, easiest)
		}
		if err != nil {
			t.Fatalf("%v, %v, knowing %v: %v: %v", rules, history, known, step, err)
		}
		known = append(known, step.Facts...)
	}
}

// Each step must be new, true, the easiest and proved by the fewest attempts, and
// the steps must go on until nothing is left to prove.
func TestStepsAgreeWithBruteForce(t *testing.T) {
	random, games := rand.New(rand.NewPCG(1, 2)), 12
	if testing.Short() {
		games = 1
	}
	for _, rules := range []mastermind.Rules{
		{Pegs: 2, Colors: 8}, {Pegs: 3, Colors: 5}, {Pegs: 4, Colors: 5}, {Pegs: 6, Colors: 2},
		{Pegs: 4, Colors: 4, NoRepeats: true}, {Pegs: 4, Colors: 6, NoRepeats: true},
	} {
		for range games {
			checkGame(t, rules, mastermind.Score, random)
			checkGame(t, rules, mastermind.PlacedMarks, random)
		}
	}
}

func turns(tb testing.TB, lines ...string) (history []mastermind.Turn) {
	tb.Helper()
	for _, line := range lines {
		var turn mastermind.Turn
		var guess string
		_, err := fmt.Sscan(line, &guess, &turn.Answer.Exact, &turn.Answer.Misplaced)
		if err := errors.Join(err, turn.Guess.UnmarshalText([]byte(guess))); err != nil {
			tb.Fatal(err)
		}
		history = append(history, turn)
	}
	return history
}

var classic = mastermind.Rules{Pegs: 4, Colors: 6}

func TestEffort(t *testing.T) {
	for want, history := range map[string][]mastermind.Turn{
		"[]":          nil,
		"[1]":         turns(t, "RRRR 0 0"),
		"[1 1 1 2 1]": turns(t, "OPRJ 1 0", "ROPV 1 1", "JBRJ 1 1", "RRJO 0 1"),
	} {
		if got, err := deduce.Effort(classic, history); fmt.Sprint(got) != want || err != nil {
			t.Errorf("%v: got %v, %v; want %s", history, got, err, want)
		}
	}
}

func TestUnprovedFactsAreIgnored(t *testing.T) {
	wrong := []deduce.Fact{{Kind: deduce.AtLeast, N: 1}, {Kind: deduce.At, Color: 99, N: -1}}
	if step, err := deduce.Next(classic, turns(t, "RRRR 0 0"), wrong); step.String() != "[R absent] by attempts [1]" {
		t.Errorf("got %v, %v", step, err)
	}
}

func TestBadHistoriesAreErrors(t *testing.T) {
	_, err := deduce.Next(classic, turns(t, "RRRR 0 0", "VVVV 1 0", "RRRR 1 0"), nil)
	if conflict, ok := errors.AsType[*guessing.ContradictionError](err); !ok || !slices.Equal(conflict.Attempts, []int{1, 3}) {
		t.Errorf("got %v", err)
	}
	for _, line := range []string{"RVB 0 0", "RVBM 0 0", "RVBJ 3 1", "RVBJ -1 2", "RVBJ 2 -1", "RVBJ 99 99"} {
		if _, err := deduce.Effort(classic, turns(t, line)); err == nil {
			t.Errorf("%s is accepted", line)
		}
	}
	if _, err := deduce.Effort(mastermind.Rules{}, turns(t)); err == nil {
		t.Error("zero rules are accepted")
	}
	if _, err := deduce.Effort(classic, []mastermind.MarkedTurn{{Guess: turns(t, "RVBJ 0 0")[0].Guess}}); err == nil {
		t.Error("zero marks are accepted")
	}
}

func TestJSON(t *testing.T) {
	const text = `{"facts":["V at 2"],"attempts":[1,3],"given":["R absent","M at-most 1"],"focus":[3]}`
	var step deduce.Step
	if err := json.Unmarshal([]byte(text), &step); err != nil || !reflect.DeepEqual(step.Facts, []deduce.Fact{{Kind: deduce.At, Color: mastermind.Green, N: 2}}) {
		t.Fatalf("got %v, %v", step, err)
	}
	if data, err := json.Marshal(step); string(data) != text {
		t.Errorf("got %s, %v", data, err)
	}
	for _, bad := range []string{"", "R", "R absent 1", "R at", "R at 0", "R at 7", "X at 1", "R near 1"} {
		if new(deduce.Fact).UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q is accepted", bad)
		}
	}
	if json.Unmarshal([]byte(`{"attempts":[3,1]}`), &step) == nil || json.Unmarshal([]byte(`{"focus":[0]}`), &step) == nil {
		t.Error("bad attempts are accepted")
	}
	for _, bad := range []any{deduce.Kind(6), deduce.Fact{Kind: deduce.At}} {
		if _, err := json.Marshal(bad); err == nil {
			t.Errorf("%v is written", bad)
		}
	}
}

// Each loop takes every hint of a game of the largest size. A slow hint is timed
// twice, to tell its own cost from a pause of the machine.
func BenchmarkNext(b *testing.B) {
	rules, random := mastermind.Rules{Pegs: 6, Colors: 8}, rand.New(rand.NewPCG(1, 2))
	for _, attempts := range []int{6, 12, 50} {
		b.Run(fmt.Sprint(attempts, "-attempts"), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				history := randomGame(rules, attempts, mastermind.Score, random)
				var known []deduce.Fact
				var step deduce.Step
				var err error
				timed := func() time.Duration {
					start := time.Now()
					step, err = deduce.Next(rules, history, known)
					return time.Since(start)
				}
				for ; err == nil; known = append(known, step.Facts...) {
					if once := timed(); once > slowest {
						slowest = max(slowest, min(once, timed()))
					}
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
