package search

import (
	"math/bits"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// floor is the cost of n secrets in a perfect tree: one is found by the first
// guess, branches by the second, branches squared by the third, and so on.
func floor(n, branches int) (cost int) {
	for found := 1; n > 0; found *= branches {
		cost += n
		n -= found
	}
	return cost
}

// answers returns the number of different answers that a guess can get.
func answers(guess kernel.Code, secrets []kernel.Code) int {
	var seen uint32
	for _, secret := range secrets {
		seen |= 1 << kernel.Score(guess, secret)
	}
	return bits.OnesCount32(seen)
}

// obvious looks among the secrets for the first that tells all the others apart,
// or else all but two. No guess can do better, since one that cannot win costs
// at least two for each secret. It returns the cost, or 0.
func obvious(secrets []kernel.Code, branches int) (guess kernel.Code, cost int) {
	n := len(secrets)
	if n > branches+2 {
		return guess, 0
	}
	for _, secret := range secrets {
		switch got := answers(secret, secrets); {
		case got == n:
			return secret, 2*n - 1
		case got == n-1 && cost == 0:
			guess, cost = secret, 2*n
		}
	}
	return guess, cost
}

// glance bounds the cost of a set without a scan.
func (w *worker) glance(secrets []kernel.Code, branches int) verdict {
	n := len(secrets)
	if n <= 2 {
		return verdict{cost: int32(2*n - 1), solved: true}
	}
	w.spend(n*min(n, 8), scorePrice)
	if _, cost := obvious(secrets, branches); cost > 0 {
		return verdict{cost: int32(cost), solved: true}
	}
	v := w.memo.get(keyOf(secrets, unbounded))
	v.cost = max(v.cost, int32(2*n), int32(floor(n, branches)))
	return v
}

// survey bounds the cost of a position by that of its most promising guess.
func (w *worker) survey(p position, v verdict) verdict {
	n := len(p.secrets)
	if v.solved || v.surveyed() || n > kernel.MaxSecrets {
		return v
	}
	top := len(w.candidates)
	found, branches := w.sieve(p, unbounded, -1, unbounded)
	if w.halted() {
		return v
	}
	best := found[len(found)-1]
	w.candidates = w.candidates[:top]
	v.cost, v.hint, v.branches = max(v.cost, int32(best.floor)), w.indexOf(best.guess), uint8(branches)
	v.solved = best.floor <= 2*n // then no cell holds more than two secrets
	w.memo.put(keyOf(p.secrets, unbounded), v)
	return v
}

// indexOf returns the place of a guess in the space.
func (s *Space) indexOf(guess kernel.Code) (index uint32) {
	colors := uint32(bits.Len8(s.palette))
	for i := range s.pegs {
		index = index*colors + uint32(guess.At(i))
	}
	return index
}

// sieve pushes, in colour order, the guesses whose lower bound is under limit
// and at most slack above the lowest before them. It also returns the most
// branches of any guess. A caller that needs only the few lowest says how many,
// and the list is then thinned as it grows.
//
// A cell of c secrets costs at least 2c-1, plus one for each secret beyond those
// that two guesses can find, and again for three. Summed over the cells, that is
// 3n less the guess's merit, plus the excesses: all three come from the kernel.
func (w *worker) sieve(p position, limit, slack, needed int) (found []candidate, branches int) {
	n, top := len(p.secrets), len(w.candidates)
	f := w.filter(p)
	blocks, spare := w.layOut(&f, n), f.spare()
	crowded := n > 2*(1+p.branches) // else the good guesses have no excess
	passes := 1
	if crowded {
		passes = 2
	}
	if !w.spend(passes*len(blocks), w.passPrice(n)) {
		return nil, p.branches
	}
	w.sheet.Load(p.secrets)
	for i := range blocks {
		block := &blocks[i]
		if block.Shared&spare != 0 {
			continue
		}
		// A guess with a merit of 1 always gets the same answer.
		lanes := w.sheet.Scan(block, max(3*n-limit+1, 2))
		if lanes == 0 {
			continue
		}
		var excess [kernel.Lanes]int32
		if crowded {
			w.addExcess(&excess, block, n, p.branches)
		}
		for ; lanes != 0; lanes = lanes.Rest() {
			lane := lanes.First()
			if bound := 3*n - w.sheet.Merit(lane) + int(excess[lane]); bound < limit {
				w.candidates = append(w.candidates, candidate{guess: block.Guesses[lane], floor: bound})
				limit = bound + 1 + min(slack, limit-bound-1)
			}
		}
		if long := w.candidates[top:]; len(long)/16 > needed {
			w.spend(len(long), weighPrice)
			kept := w.lowest(long, &f, needed)
			if w.candidates = w.candidates[:top+len(kept)]; len(kept) == needed {
				limit = min(limit, kept[needed-1].floor)
			}
		}
	}
	w.spend(len(w.candidates)-top, weighPrice)
	return w.candidates[top:], w.sheet.Widest()
}

func (w *worker) addExcess(sum *[kernel.Lanes]int32, block *kernel.Block, n, branches int) {
	w.sheet.Tally(block)
	for room := 1 + branches; room < n; room = 1 + room*branches {
		for lane, excess := range w.sheet.Excess(room) {
			sum[lane] += int32(excess)
		}
	}
}
