package deduce_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

var games = flag.Int("games", 0, "how many games of each kind to check by brute force")

func gamesOr(usual int) int {
	switch {
	case *games > 0:
		return *games
	case testing.Short():
		return 1
	}
	return usual
}

// checker checks deductions against every secret, with the plain scorers.
type checker[A deduce.Answer] struct {
	rules   mastermind.Rules
	history []guessing.Turn[mastermind.Code, A]
	score   func(_, _ mastermind.Code) A
	used    map[deduce.Technique]int
}

func (c checker[A]) fitting(secrets []mastermind.Code, lines []int) []mastermind.Code {
	return slices.DeleteFunc(slices.Clone(secrets), func(secret mastermind.Code) bool {
		return slices.ContainsFunc(lines, func(n int) bool { return c.score(secret, c.history[n-1].Guess) != c.history[n-1].Answer })
	})
}

func granting(secrets []mastermind.Code, facts ...deduce.Fact) []mastermind.Code {
	return slices.DeleteFunc(slices.Clone(secrets), func(secret mastermind.Code) bool {
		return slices.ContainsFunc(facts, func(f deduce.Fact) bool { return !holds(f, secret) })
	})
}

// check proves each deduction from its own lines and the facts before it, and
// returns the secrets of which all the facts are true.
func (c checker[A]) check(chain []deduce.Deduction, secrets []mastermind.Code) ([]mastermind.Code, error) {
	for _, d := range chain {
		c.used[d.Technique]++
		fit, facts := c.fitting(secrets, d.Lines), slices.Concat(d.Facts, d.Forced)
		switch {
		case len(facts) == 0 && len(fit) > 0:
			return nil, fmt.Errorf("%v is no contradiction: %v fits", d, fit[0])
		case len(granting(fit, facts...)) < len(fit):
			return nil, fmt.Errorf("%v does not follow", d)
		case slices.ContainsFunc(d.Facts, d.Known.Knows):
			return nil, fmt.Errorf("%v is not new", d)
		}
		for _, tally := range d.Tallies {
			if err := c.checkTally(tally, secrets); err != nil {
				return nil, fmt.Errorf("%v: %w", d, err)
			}
		}
		if d.Technique == deduce.Suppose {
			if _, err := c.check(d.Chain, granting(secrets, d.Supposed)); err != nil {
				return nil, fmt.Errorf("%v: %w", d, err)
			}
			if len(d.Chain[len(d.Chain)-1].Facts) > 0 {
				return nil, fmt.Errorf("%v ends in no contradiction", d)
			}
		}
		secrets = granting(secrets, facts...)
	}
	return secrets, nil
}

// checkTally proves that the sure pegs count, and that the others cannot, in any secret left.
func (c checker[A]) checkTally(t deduce.Tally, secrets []mastermind.Code) error {
	if _, counted := any(c.history).([]mastermind.Turn); !counted {
		return nil
	}
	for _, secret := range secrets {
		f := mastermind.Score(secret, t.Guess)
		n := [...]int{deduce.Matches: f.Exact + f.Misplaced, deduce.Exact: f.Exact, deduce.Misplaced: f.Misplaced}[t.Measure]
		if n < len(t.Sure) || n > c.rules.Pegs-len(t.Out) {
			return fmt.Errorf("%v has %d with %v", t, n, secret)
		}
	}
	return nil
}

// placed returns the secret that some deductions spell, peg by peg.
func placed(chain []deduce.Deduction, pegs int) string {
	code := slices.Repeat([]byte{'?'}, pegs)
	for _, d := range chain {
		for _, f := range slices.Concat(d.Facts, d.Forced) {
			if f.Kind == deduce.At {
				code[f.N-1] = f.Color.String()[0]
			}
		}
	}
	return string(code)
}

func TestPuzzlesAreExplainedStepByStep(t *testing.T) {
	random, used := rand.New(rand.NewPCG(1, 2)), map[deduce.Technique]int{}
	unchecked := func() (left []deduce.Technique) {
		for technique := deduce.NoMatch; technique <= deduce.Suppose && !testing.Short(); technique++ {
			if used[technique] == 0 {
				left = append(left, technique)
			}
		}
		return left
	}
	for n := 0; n < gamesOr(8) || len(unchecked()) > 0; n++ {
		if n == gamesOr(8)+100 {
			t.Fatalf("no puzzle uses %v", unchecked())
		}
		for level := puzzle.MinLevel; level <= puzzle.MaxLevel; level++ {
			p, _ := puzzle.New(level, random)
			chain, err := deduce.Explain(p.Rules, p.Clues)
			if err == nil {
				_, err = checker[mastermind.Feedback]{p.Rules, p.Clues, mastermind.Score, used}.check(chain, slices.Collect(p.Rules.Secrets()))
			}
			if got := placed(chain, p.Rules.Pegs); err != nil || got != p.Secret.String() {
				t.Fatalf("%v: the facts end at %s, want %v: %v", p, got, p.Secret, err)
			}
		}
	}
}

func allClues[A deduce.Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) (chain []deduce.Deduction, _ error) {
	for known := []deduce.Fact(nil); ; {
		d, err := deduce.Clue(rules, history, known)
		if errors.Is(err, deduce.ErrNothingNew) {
			return chain, nil
		} else if err != nil {
			return nil, err
		}
		chain, known = append(chain, d), append(known, d.Facts...)
	}
}

func checkClues[A deduce.Answer](t *testing.T, rules mastermind.Rules, score func(_, _ mastermind.Code) A, random *rand.Rand) {
	t.Helper()
	c := checker[A]{rules, randomGame(rules, random.IntN(6), score, random), score, map[deduce.Technique]int{}}
	secrets := slices.Collect(mastermind.Variant{Rules: rules}.Secrets())
	chain, err := allClues(rules, c.history)
	if err == nil {
		_, err = c.check(chain, secrets)
	}
	if err != nil {
		t.Fatalf("%v, %v: %v", rules, c.history, err)
	}
	known := deduce.NewGrid(rules)
	for _, d := range chain {
		known = known.With(d.Facts...)
	}
	fit := c.fitting(secrets, []int{1, 2, 3, 4, 5}[:len(c.history)])
	for color := range mastermind.Color(rules.Colors) {
		for peg := 1; peg <= rules.Pegs; peg++ {
			for _, f := range []deduce.Fact{{deduce.At, color, peg}, {deduce.NotAt, color, peg}, {deduce.AtLeast, color, peg}} {
				if proved := len(granting(fit, f)) == len(fit); proved != known.Knows(f) {
					t.Fatalf("%v, %v: %v is proved: %v, but the clues end at %v", rules, c.history, f, proved, known)
				}
			}
		}
	}
}

func TestCluesAreTrueAndLeadToAllThatIsProved(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []mastermind.Rules{
		{Pegs: 2, Colors: 10}, {Pegs: 3, Colors: 5}, {Pegs: 4, Colors: 5}, {Pegs: 6, Colors: 3},
		{Pegs: 4, Colors: 4, NoRepeats: true}, {Pegs: 4, Colors: 7, NoRepeats: true},
	} {
		for range gamesOr(8) {
			checkClues(t, rules, mastermind.Score, random)
			checkClues(t, rules, mastermind.PlacedMarks, random)
		}
	}
}

func TestAChainTellsOnlyWhatItNeeds(t *testing.T) {
	// The first line also rules green out, but the next one settles the secret without that.
	chain, err := deduce.Explain(mastermind.Rules{Pegs: 3, Colors: 4}, turns(t, "RVV 0 0", "RRB 1 0", "JJR 2 0"))
	if got := fmt.Sprint(chain); got != "[no-match [1]: [R absent] exact-left [2]: [B at 3] exact-left [3]: [J at 1 J at 2]]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestCluesIgnoreUnprovedFacts(t *testing.T) {
	wrong := []deduce.Fact{{Kind: deduce.AtLeast, N: 1}, {Kind: deduce.At, Color: 99, N: -1}, {Kind: 9}}
	if d, err := deduce.Clue(classic, turns(t, "RRRR 0 0"), wrong); d.String() != "no-match [1]: [R absent]" {
		t.Errorf("got %v, %v", d, err)
	}
}

// Any history gets clues if a secret fits it, and an error if none does.
func FuzzExplain(f *testing.F) {
	f.Add([]byte{0, 0, 0, 0, 0, 0, 0, 0, 1, 0})
	f.Add([]byte{0, 1, 2, 2, 1, 1, 1, 3, 255, 9})
	rules := mastermind.Rules{Pegs: 3, Colors: 4}
	f.Fuzz(func(t *testing.T, data []byte) {
		var counted []mastermind.Turn
		var marked []mastermind.MarkedTurn
		for b := range slices.Chunk(data[:min(len(data)/5, 8)*5], 5) {
			guess, _ := mastermind.NewCode(mastermind.Color(b[0]%4), mastermind.Color(b[1]%4), mastermind.Color(b[2]%4))
			counted = append(counted, mastermind.Turn{Guess: guess, Answer: mastermind.Feedback{Exact: int(int8(b[3])) % 5, Misplaced: int(int8(b[4])) % 5}})
			var marks mastermind.Marks
			_ = marks.UnmarshalText(fmt.Appendf(nil, "%v%v%v", mastermind.Mark(b[3]%3), mastermind.Mark(b[4]%3), mastermind.Mark(b[4]/3%3)))
			marked = append(marked, mastermind.MarkedTurn{Guess: guess, Answer: marks})
		}
		sameVerdict(t, rules, counted)
		sameVerdict(t, rules, marked)
	})
}

func sameVerdict[A deduce.Answer](t *testing.T, rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) {
	t.Helper()
	_, want := deduce.Effort(rules, history)
	if _, got := deduce.Explain(rules, history); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%v: got %v, want %v", history, got, want)
	}
}

// Each loop takes every clue of a game. A slow clue is timed three times, to tell
// its own cost from a pause of the machine.
func BenchmarkClue(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []mastermind.Rules{{Pegs: 5, Colors: 6}, {Pegs: 6, Colors: 10}} {
		for _, attempts := range []int{1, 5, 8, 12} {
			b.Run(fmt.Sprintf("%dx%d/%d-attempts", rules.Pegs, rules.Colors, attempts), func(b *testing.B) {
				var slowest time.Duration
				for b.Loop() {
					history := randomGame(rules, attempts, mastermind.Score, random)
					var known []deduce.Fact
					var d deduce.Deduction
					var err error
					timed := func() time.Duration {
						start := time.Now()
						d, err = deduce.Clue(rules, history, known)
						return time.Since(start)
					}
					for ; err == nil; known = append(known, d.Facts...) {
						if once := timed(); once > slowest {
							slowest = max(slowest, min(once, timed(), timed()))
						}
					}
				}
				b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			})
		}
	}
}
