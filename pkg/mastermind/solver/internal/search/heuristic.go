package search

import (
	"math"
	"sort"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// heuristic rates a guess by the sizes of its cells, the winning one included.
// The lowest rating is best.
type heuristic struct {
	// rate returns the rating of cells, which may be empty. It is nil if the
	// rating depends only on how many cells there are.
	rate func(sizes []int32) int64
	// even returns the rating of n secrets spread evenly over some cells: the best possible.
	even func(n, cells int) int64
	// maxCell returns the largest cell that a guess rated under threshold can have.
	maxCell func(threshold int64) int
}

// knuth makes the largest cell as small as it can be.
var knuth = heuristic{
	rate: func(sizes []int32) int64 {
		var largest int32
		for _, size := range sizes {
			largest = max(largest, size)
		}
		return int64(largest)
	},
	even:    func(n, cells int) int64 { return int64((n + cells - 1) / cells) },
	maxCell: func(threshold int64) int { return int(threshold - 1) },
}

// parts makes as many cells as it can.
var parts = heuristic{even: func(_, cells int) int64 { return int64(-cells) }}

// entropy gains the most information: it minimises the sum of c log c over the
// cells, of up to most secrets.
func entropy(most int) heuristic {
	weights := logarithms(most + 1)
	for c := range weights {
		weights[c] *= int64(c)
	}
	return heuristic{
		rate: func(sizes []int32) (sum int64) {
			for _, size := range sizes {
				sum += weights[size]
			}
			return sum
		},
		even: func(n, cells int) int64 {
			size, larger := n/cells, n%cells
			return int64(cells-larger)*weights[size] + int64(larger)*weights[size+1]
		},
		maxCell: func(threshold int64) int {
			return sort.Search(most, func(c int) bool { return weights[c+1] >= threshold })
		},
	}
}

// logarithms returns the logarithms of 0 to most, in fixed point. Each is summed over
// its prime factors, so that true ties stay ties in spite of the rounding.
func logarithms(most int) []int64 {
	logs := make([]int64, most+1)
	for p := 2; p <= most; p++ {
		if logs[p] != 0 {
			continue
		}
		log := int64(math.Round(math.Log(float64(p)) * (1 << 32)))
		for power := p; ; power *= p {
			for n := power; n <= most; n += power {
				logs[n] += log
			}
			if power > most/p {
				break
			}
		}
	}
	return logs
}

// bestGuess is the best guess so far, and what another needs to beat it.
type bestGuess struct {
	guess   kernel.Code
	rating  int64
	cells   int // at least this many cells
	maxCell int // and none larger than this
}

func (h *heuristic) bestGuess(guess kernel.Code, rating int64, n int) bestGuess {
	l := bestGuess{guess: guess, rating: rating, cells: 1}
	for l.cells <= kernel.MaxClasses && h.even(n, l.cells) >= rating {
		l.cells++
	}
	if h.maxCell != nil {
		l.maxCell = h.maxCell(rating)
	}
	return l
}

// greedy returns the guess that a heuristic rates best. Ties go to a guess that
// may be the secret, then to the first in colour order: so it looks at the
// secrets first, and after them only at what is strictly better.
func (w *worker) greedy(p position, h *heuristic) kernel.Code {
	n, f := len(p.secrets), w.filter(p)
	if guess, cost := obvious(p.secrets, p.branches); cost == 2*n-1 {
		return guess
	}
	best := h.bestGuess(p.secrets[0], h.rateOne(p.secrets[0], p.secrets), n)
	var possible []kernel.Code
	for _, secret := range p.secrets {
		if f.keeps(secret) {
			possible = append(possible, secret)
		}
	}
	best = w.improve(best, kernel.Blocks(possible), p.secrets, h, 0)
	if best.cells > min(n, p.branches) {
		return best.guess
	}
	return w.improve(best, w.layOut(&f, n), p.secrets, h, f.redundant).guess
}

// rateOne rates a guess without the kernel's scorer.
func (h *heuristic) rateOne(guess kernel.Code, secrets []kernel.Code) int64 {
	if h.rate == nil {
		return h.even(len(secrets), answers(guess, secrets))
	}
	sizes := kernel.Count(guess, secrets)
	return h.rate(sizes[:])
}

// improve returns the first of the best guesses of the blocks, if it beats best.
func (w *worker) improve(best bestGuess, blocks []kernel.Block, secrets []kernel.Code, h *heuristic, redundant kernel.ColorSet) bestGuess {
	n := len(secrets)
	if n <= kernel.MaxSecrets {
		w.scorer.Load(secrets)
	}
	offer := func(guess kernel.Code, rating int64) {
		if rating < best.rating {
			best = h.bestGuess(guess, rating, n)
		}
	}
	for i := 0; i < len(blocks) && best.cells <= n && !w.halted(); i++ {
		switch block := &blocks[i]; {
		case block.Shared&redundant != 0:
		case n > kernel.MaxSecrets:
			for _, guess := range block.Guesses {
				offer(guess, h.rateOne(guess, secrets))
			}
		default:
			if lanes := w.scorer.Scan(block, best.cells); lanes != 0 {
				w.rateLanes(block, lanes, n, h, best.maxCell, offer)
			}
		}
	}
	return best
}

// rateLanes calls offer for the given guesses of the last block whose cells are
// no larger than maxCell.
func (w *worker) rateLanes(block *kernel.Block, lanes kernel.Mask, n int, h *heuristic, maxCell int, offer func(kernel.Code, int64)) {
	var tally kernel.Tally
	var excess *[kernel.Lanes]uint16
	if h.rate != nil {
		tally = w.scorer.Tally(block)
		excess = w.scorer.Excess(maxCell)
	}
	for ; lanes != 0; lanes = lanes.Rest() {
		lane, wins := lanes.First(), 0
		if w.scorer.Possible().Has(lane) {
			wins = 1
		}
		if h.rate == nil {
			offer(block.Guesses[lane], h.even(n, w.scorer.Merit(lane)-wins))
		} else if excess[lane] == 0 {
			sizes := w.sizes[:len(tally)+1]
			for class := range tally {
				sizes[class] = int32(tally[class][lane])
			}
			sizes[len(tally)] = int32(wins)
			offer(block.Guesses[lane], h.rate(sizes))
		}
	}
}
