package stats

import "math"

// An SPRT is a sequential probability ratio test. It ends a match as soon as the
// games tell whether engine 0 is stronger by Elo1 (H1) rather than by Elo0 (H0).
type SPRT struct {
	Elo0, Elo1 float64
	Alpha      float64 // the risk of accepting H1 when H0 holds
	Beta       float64 // the risk of accepting H0 when H1 holds
}

// A Verdict is the hypothesis that a test has accepted.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	H0        Verdict = "H0"
	H1        Verdict = "H1"
)

// Bounds returns the log-likelihood ratios at which H0 and H1 are accepted.
func (s SPRT) Bounds() (lower, upper float64) {
	return math.Log(s.Beta / (1 - s.Alpha)), math.Log((1 - s.Beta) / s.Alpha)
}

// Verdict returns what the finished pairs of games allow to say.
func (s SPRT) Verdict(pairs Pairs) Verdict {
	switch lower, upper := s.Bounds(); {
	case s.LLR(pairs) >= upper:
		return H1
	case s.LLR(pairs) <= lower:
		return H0
	}
	return Undecided
}

// LLR returns the log-likelihood ratio of H1 to H0. A hypothesis fixes only the
// mean score, so each stands for the likeliest distribution of pairs that has it.
func (s SPRT) LLR(pairs Pairs) float64 {
	if pairs == (Pairs{}) {
		return 0
	}
	return logLikelihood(pairs, expectedScore(s.Elo1)) - logLikelihood(pairs, expectedScore(s.Elo0))
}

func expectedScore(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// logLikelihood is computed for the likeliest distribution with a given mean, up
// to a constant. By Lagrange's method its probabilities are the frequencies seen,
// each divided by 1 + θ(score - mean), for the θ that makes them sum to 1.
func logLikelihood(pairs Pairs, mean float64) float64 {
	const unseen = 1e-3 // so that no result is taken for impossible
	sum := func(term func(gap float64) float64) (total float64) {
		for halfPoints, count := range pairs {
			total += max(float64(count), unseen) * term(float64(halfPoints)/4-mean)
		}
		return total
	}
	low, high := -1/(1-mean), 1/mean
	for range 40 {
		theta := (low + high) / 2
		if sum(func(gap float64) float64 { return gap / (1 + theta*gap) }) > 0 {
			low = theta
		} else {
			high = theta
		}
	}
	return -sum(func(gap float64) float64 { return math.Log1p((low + high) / 2 * gap) })
}
