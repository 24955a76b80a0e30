package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

// With many pairs the ratio nears that of two normal laws, which has a closed form.
func TestLLRAgreesWithTheNormalApproximation(t *testing.T) {
	test, pairs := SPRT{Elo0: 0, Elo1: 5}, Pairs{200, 1200, 2200, 1300, 230}
	var n, mean, variance float64
	for half, count := range pairs {
		n, mean = n+float64(count), mean+float64(count*half)/4
	}
	mean /= n
	for half, count := range pairs {
		variance += float64(count) * math.Pow(float64(half)/4-mean, 2) / n
	}
	s0, s1 := 0.5, 1/(1+math.Pow(10, -5.0/400))
	if got, want := test.LLR(pairs), n*(s1-s0)*(2*mean-s0-s1)/(2*variance); math.Abs(got-want) > 0.01 {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestTheTestErrsAsRarelyAsItSays(t *testing.T) {
	t.Parallel()
	test, random := SPRT{Elo0: 0, Elo1: 100, Alpha: 0.05, Beta: 0.05}, rand.New(rand.NewPCG(1, 1))
	for truth, elo := range map[Verdict]float64{H0: test.Elo0, H1: test.Elo1} {
		const runs, draws = 200, 0.3
		game := func() int {
			switch x := random.Float64(); {
			case x < draws:
				return 1
			case x < draws/2+expectedScore(elo):
				return 2
			}
			return 0
		}
		wrong := 0
		for range runs {
			var pairs Pairs
			for test.Verdict(pairs) == Undecided {
				pairs[game()+game()]++
			}
			if test.Verdict(pairs) != truth {
				wrong++
			}
		}
		if t.Logf("under %s: %d wrong in %d", truth, wrong, runs); wrong > runs/10 {
			t.Fail()
		}
	}
}
