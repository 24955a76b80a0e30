package search

import (
	"math"
	"slices"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

const (
	// replyBudget is the work that the expert may spend on a reply, set-up included.
	replyBudget = 50_000_000
	// wideBudget is the work of the search alone with more than eight colours. Games
	// are longer there, and a review searches once for each guess.
	wideBudget = 15_000_000
	// maxRanked is the most guesses that the expert ranks in a large position: all
	// those of 6 pegs and 8 colours. In a larger game it ranks a sample.
	maxRanked = 1 << 18
)

// rounds are the searches that the expert makes in turn while its budget lasts,
// before the exhaustive one: so many guesses now, so many in each later position.
var rounds = [...]struct{ now, later int }{{12, 1}, {48, 2}, {48, 6}}

// Expert returns the guess of the book, or else the best that it finds within its
// budget. Some secret must fit the history. The strength of the guess does not
// depend on how the history is labelled, since both work on its normal form.
func (s *Space) Expert(history []Turn) kernel.Code {
	r := s.normalizer(history)
	normal := r.ApplyAll(history)
	guess, found := s.book()[bookKey(normal)]
	if !found {
		guess = s.searchWithin(s.position(normal), 1)
	}
	return r.Inverse().Apply(guess)
}

// searchWithin returns the best guess that it finds within the budget of so many replies.
func (s *Space) searchWithin(p position, replies int64) kernel.Code {
	if guess, cost := obvious(p.secrets, p.branches); cost > 0 {
		return guess
	}
	w := newWorker(s, &pool{}, newMemo(min(16*len(p.secrets), 1<<14)))
	if s.rules.Colors > mastermind.MaxColors {
		return w.deepen(p, replies*wideBudget)
	}
	return w.deepen(p, replies*replyBudget-int64(len(s.guesses))*setUpWork)
}

// deepen searches more and more widely. Each round must beat a strategy that
// is already known, so it can only improve on the last.
func (w *worker) deepen(p position, budget int64) kernel.Code {
	n := len(p.secrets)
	list, least := w.bestCandidates(&p, rounds[len(rounds)-1].now, budget/4)
	// The budget is set only now: the ranking had to finish, to give a guess to play.
	w.budget += budget - math.MaxInt64
	choice, best := list[0].guess, newIncumbent(unbounded)
	// Following two guesses to the end takes about four ranking passes.
	if int64(len(w.guesses)/kernel.Lanes)*int64(4*w.passWork(n)) > w.budget {
		return choice
	}
	tryEach := func(list []candidate) {
		w.try(p, choice, best)
		for _, c := range list {
			if max(c.lowerBound, least) < best.get() && !w.halted() && c.guess != choice && w.try(p, c.guess, best) {
				choice = c.guess
			}
		}
	}
	for _, round := range rounds {
		w.width = round.later
		if tryEach(list[:min(round.now, len(list))]); best.get() <= least || w.halted() {
			return choice
		}
	}
	w.width = unbounded
	tryEach(w.allCandidates(p, best.get()))
	return choice
}

// bestCandidates returns at least one guess to try first, and a lower bound on the cost
// of the position, whose branches it tightens.
func (w *worker) bestCandidates(p *position, keep int, allowance int64) (list []candidate, least int) {
	if len(p.secrets) >= manySecrets || len(w.guesses) > maxRanked && len(p.secrets) > 2*p.branches {
		return w.rankBySampling(*p, keep, allowance), 0
	}
	list, p.branches = w.shortlist(*p, unbounded, keep)
	return list, slices.MinFunc(list, byLowerBound).lowerBound
}

// rankBySampling ranks the guesses of a large position. If ranking all of them
// against all secrets costs more than the allowance, it uses successive halving:
// the best guesses on a sample of the secrets are ranked again on a larger one.
func (w *worker) rankBySampling(p position, keep int, allowance int64) []candidate {
	const survivors = 16 // each pass keeps one guess in so many
	const smallestSample = 80
	blocks := w.guessesToRank(p)
	for {
		size := min(len(p.secrets), kernel.MaxSecrets)
		for size > smallestSample && int64(len(blocks))*int64(w.rankWork(size)) > allowance {
			size -= size / 8
		}
		final := size == len(p.secrets) || len(blocks)*kernel.Lanes <= 4*keep
		if final {
			list := w.rank(blocks, Sample(p.secrets, size), 4*keep)
			list = slices.CompactFunc(list, func(a, b candidate) bool { return a.estimate == b.estimate })
			return list[:min(keep, len(list))]
		}
		picked := w.pick(blocks, Sample(p.secrets, size), max(len(blocks)*kernel.Lanes/survivors, 2*keep))
		guesses := make([]kernel.Code, len(picked))
		for i, c := range picked {
			guesses[i] = c.guess
		}
		blocks = kernel.Blocks(guesses)
	}
}

// guessesToRank lays out the guesses of a large position, or a sample of them.
func (w *worker) guessesToRank(p position) []kernel.Block {
	if len(w.guesses) <= maxRanked {
		f := w.filter(p)
		return w.layOut(&f, len(p.secrets))
	}
	const possible, others = 1 << 13, 1 << 15
	return kernel.Blocks(slices.Concat(Sample(p.secrets, possible), Sample(w.guesses, others)))
}

// Sample returns size codes at most, spread over the list but not at a regular
// step, which would favour some colours. The same list gives the same sample.
func Sample[T any](codes []T, size int) []T {
	if size >= len(codes) {
		return codes
	}
	sample := make([]T, size)
	for i := range sample {
		start, end := int(int64(i)*int64(len(codes))/int64(size)), int(int64(i+1)*int64(len(codes))/int64(size))
		sample[i] = codes[start+int(mix(mix(uint64(i+1), golden), golden)%uint64(end-start))]
	}
	return sample
}
