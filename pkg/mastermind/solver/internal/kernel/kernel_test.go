package kernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/game/pkg/internal/cpu"
	"example.com/game/pkg/mastermind"
)

func draw(rules mastermind.Rules, n int, random *rand.Rand) (plain []mastermind.Code, packed []Code) {
	for range n {
		code := mastermind.Variant{Rules: rules}.Random(random)
		plain, packed = append(plain, code), append(packed, Pack(code))
	}
	return plain, packed
}

// reference counts answers with the rules' own scorer.
func reference(guess mastermind.Code, secrets []mastermind.Code) (sizes Sizes) {
	for _, secret := range secrets {
		sizes[ClassOf(mastermind.Score(secret, guess))]++
	}
	return sizes
}

func TestScoreAgreesWithTheRules(t *testing.T) {
	codes := slices.Collect(mastermind.Rules{Pegs: 4, Colors: 4}.Secrets())
	random := rand.New(rand.NewPCG(1, 0))
	wide, _ := draw(mastermind.Rules{Pegs: maxPegs, Colors: maxColors}, 200, random)
	checkCodes(t, codes)
	checkCodes(t, wide)
}

func checkCodes(t *testing.T, codes []mastermind.Code) {
	t.Helper()
	colorsOf := func(code mastermind.Code) (row []mastermind.Color, set ColorSet) {
		for i := range code.Len() {
			row, set = append(row, code.At(i)), set|1<<code.At(i)
		}
		return row, set
	}
	for _, a := range codes {
		row, set := colorsOf(a)
		if Pack(a).Colors() != set || FromDigits(Pack(a).Digits(), a.Len()) != Pack(a) {
			t.Fatalf("%v: colours %b, digits %x", a, Pack(a).Colors(), Pack(a).Digits())
		}
		if got := Pack(a).Unpack(); got != a {
			t.Fatalf("%v unpacks as %v", a, got)
		}
		for _, b := range codes {
			if marker := NewMarker(Pack(b)); marker.Class(Pack(a)) != MarksClassOf(mastermind.PlacedMarks(a, b)) {
				t.Fatalf("%v against %v: marks of class %d", b, a, marker.Class(Pack(a)))
			}
			if other, _ := colorsOf(b); Compare(Pack(a), Pack(b)) != slices.Compare(row, other) {
				t.Fatalf("%v and %v are out of order", a, b)
			}
			if got, want := Score(Pack(a), Pack(b)).Feedback(), mastermind.Score(a, b); got != want {
				t.Fatalf("%v against %v: got %v, want %v", a, b, got, want)
			}
		}
	}
}

func TestScorerAgreesWithTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	scorers := []*Scorer{{}, {portable: true}}
	for pegs := mastermind.MinPegs; pegs <= maxPegs; pegs++ {
		for colors := mastermind.MinColors; colors <= maxColors; colors += 2 {
			// The sizes straddle a word, a byte counter and the pair-by-pair path.
			for _, n := range []int{1, 2, fewSecrets, fewSecrets + 1, 64, 65, 255, 256, 700} {
				rules := mastermind.Rules{Pegs: pegs, Colors: colors}
				secrets, packed := draw(rules, n, random)
				_, guesses := draw(rules, 40, random)
				guesses = append(guesses, packed[0])
				for _, scorer := range scorers {
					scorer.Load(packed)
					checkScorer(t, scorer, guesses, secrets)
				}
			}
		}
	}
}

func TestBoundHoldsForEveryGuessOfAGroup(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, rules := range []mastermind.Rules{{Pegs: 2, Colors: 10}, {Pegs: 4, Colors: 10, NoRepeats: true}, {Pegs: 3, Colors: 3}, {Pegs: 4, Colors: 6}, {Pegs: 5, Colors: 4}, {Pegs: 6, Colors: 4}} {
		m := NewMultisets(rules.Pegs, rules.Colors, rules.NoRepeats)
		for _, n := range []int{1, 5, 20, 300} {
			_, secrets := draw(rules, n, random)
			var bounds MeritBounds
			highest := m.Bound(secrets, &bounds)
			got := bounds.ByGroup
			want := make([]uint8, len(got))
			if plain := m.boundPlain(secrets, want); !slices.Equal(got, want) || highest != plain {
				t.Fatalf("%v: bounds %v up to %d, want %v up to %d", rules, got, highest, want, plain)
			}
			var scorer Scorer
			scorer.Load(secrets)
			guesses := map[Code]bool{}
			for i, group := range m.Groups {
				for _, block := range group.Blocks() {
					if scorer.Scan(&block, int(got[i])+1) != 0 {
						t.Fatalf("%v: a guess like %v is above its bound", rules, block.Guesses[0].Unpack())
					}
					for _, guess := range block.Guesses {
						guesses[guess] = true
					}
				}
			}
			if want := len(slices.Collect((mastermind.Variant{Rules: rules}).Secrets())); len(guesses) != want {
				t.Fatalf("%v: the groups hold %d guesses, want %d", rules, len(guesses), want)
			}
		}
	}
}

func TestScorerCountsMaxSecrets(t *testing.T) {
	plain, packed := draw(mastermind.Rules{Pegs: 6, Colors: 8}, 2, rand.New(rand.NewPCG(3, 4)))
	for _, scorer := range []*Scorer{{}, {portable: true}} {
		scorer.Load(slices.Repeat(packed[:1], MaxSecrets))
		checkScorer(t, scorer, packed, slices.Repeat(plain[:1], MaxSecrets))
	}
}

func checkScorer(t *testing.T, scorer *Scorer, guesses []Code, secrets []mastermind.Code) {
	t.Helper()
	const need, capacity = 5, 3
	type result struct {
		sizes            Sizes
		merit, excess    int
		passed, possible bool
	}
	maxBranches, win := 0, Win(secrets[0].Len())
	for _, block := range Blocks(guesses) {
		passed := scorer.Scan(&block, need)
		tally := scorer.Tally(&block)
		if passed&^block.lanes() != 0 {
			t.Fatalf("unused lanes passed: %b", passed)
		}
		for lane, guess := range block.Guesses {
			got := result{Sizes{}, scorer.Merit(lane), int(scorer.Excess(capacity)[lane]), passed.Has(lane), scorer.Possible().Has(lane)}
			for class := range tally {
				got.sizes[class] = int32(tally[class][lane])
			}
			want := result{sizes: reference(guess.Unpack(), secrets)}
			want.possible, want.sizes[win] = want.sizes[win] > 0, 0
			for _, size := range want.sizes {
				want.merit += min(int(size), 1)
				want.excess += max(int(size)-capacity, 0)
			}
			if maxBranches = max(maxBranches, want.merit); want.possible {
				want.merit += 2
			}
			if want.passed = want.merit >= need; got != want {
				t.Fatalf("portable %t, %v against %d secrets:\ngot  %+v\nwant %+v", scorer.portable, guess.Unpack(), len(secrets), got, want)
			}
		}
	}
	if got := scorer.MaxBranches(); got != maxBranches {
		t.Fatalf("portable %t: maxBranches is %d, want %d", scorer.portable, got, maxBranches)
	}
}

// BenchmarkKernel counts the answers of 1,024 guesses, in each way.
func BenchmarkKernel(b *testing.B) {
	for _, size := range []struct{ pegs, secrets int }{{4, 32}, {4, 1024}, {6, 32}, {6, 1024}} {
		rules, random := mastermind.Rules{Pegs: size.pegs, Colors: 8}, rand.New(rand.NewPCG(5, 6))
		plainSecrets, secrets := draw(rules, size.secrets, random)
		plainGuesses, guesses := draw(rules, 1024, random)
		run := func(name string, count func()) {
			b.Run(fmt.Sprintf("pegs=%d/secrets=%d/%s", size.pegs, size.secrets, name), func(b *testing.B) {
				for b.Loop() {
					count()
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(guesses)*len(secrets)), "ns/score")
			})
		}
		blocks := Blocks(guesses)
		tally := func(scorer *Scorer) func() {
			return func() {
				scorer.Load(secrets)
				for i := range blocks {
					scorer.Scan(&blocks[i], 0)
					scorer.Tally(&blocks[i])
				}
			}
		}
		run("reference", func() {
			for _, guess := range plainGuesses {
				reference(guess, plainSecrets)
			}
		})
		run("bitsliced", tally(&Scorer{portable: true}))
		if cpu.HasAVX2() {
			run("avx2", tally(&Scorer{}))
		}
	}
}

func ExampleScore() {
	rules := mastermind.Rules{Pegs: 5, Colors: 6}
	secret, _ := rules.ParseCode("RRVBJ")
	guess, _ := rules.ParseCode("RVRRO")
	fmt.Println(Score(Pack(secret), Pack(guess)).Feedback())
	// Output: 1,2
}
