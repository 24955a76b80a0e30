package search

import (
	"math"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// unbounded stands for no limit on a cost or a width.
const unbounded = math.MaxInt32

// manySecrets is the size from which a position repays listing its distinct
// guesses, and from which the lower bounds are too loose to rank them.
const manySecrets = 160

// worker is one thread's state.
type worker struct {
	*Space
	team  *team
	memo  *memo
	sheet kernel.Sheet

	// Scratch space.
	sizes    kernel.Sizes
	unsorted []candidate
	places   []int

	width  int   // how many guesses to try in a position
	budget int64 // the work left; see spend
	unseen int   // positions not yet reported to the meter

	// Stacks: a call cuts them back to the length it found.
	codes      []kernel.Code
	cells      []cell
	candidates []candidate
}

func newWorker(space *Space, team *team, memo *memo) *worker {
	return &worker{Space: space, team: team, memo: memo, width: unbounded, budget: math.MaxInt64}
}

// The prices of the steps that take time, in units of about a nanosecond. They
// are the same on every machine, so that a budget always buys the same search.
const (
	scorePrice  = 2  // one guess against one secret
	filterPrice = 16 // one guess through the symmetry filter
	weighPrice  = 24 // the estimate of one guess, from its tally
	setUpPrice  = 64 // one code, through the passes that come before a reply's search
	blockPrice  = 40 // the fixed part of a scan or a tally
	tryPrice    = 30 // the fixed part of trying a guess, in secrets
)

// passPrice is the price of scanning, or of tallying, one block.
func (s *Space) passPrice(secrets int) int { return blockPrice + secrets*max(s.pegs, 4)*3/4 }

// spend pays for a step before it is taken, and reports whether to take it.
func (w *worker) spend(count, price int) bool {
	w.budget -= int64(count) * int64(price)
	return !w.halted()
}

// halted reports whether the search must unwind. Costs found since then are void.
func (w *worker) halted() bool { return w.budget < 0 || w.team.stopped.Load() }

// count records a position as examined, and now and then tells the meter.
func (w *worker) count(secrets int) {
	if w.unseen++; w.unseen >= 256 || secrets >= worthSharing {
		w.team.meter.advance(0, w.unseen)
		w.unseen = 0
	}
}

// layOut returns blocks that hold every guess that a filter keeps. For a few
// secrets, scanning all guesses is cheaper than sorting them out.
func (w *worker) layOut(f *filter, secrets int) []kernel.Block {
	if secrets < manySecrets || !f.symmetric() {
		return w.blocks()
	}
	w.spend(len(w.guesses), filterPrice)
	return kernel.Blocks(w.distinct(f))
}

// cell is the secrets that give one answer to a guess.
type cell struct {
	secrets []kernel.Code
	answer  kernel.Class
	verdict
}

// split pushes the cells of a guess that do not win, the smallest first. Their
// secrets stay in order. The caller ends with [worker.release].
func (w *worker) split(guess kernel.Code, secrets []kernel.Code) []cell {
	sizes := kernel.Count(guess, secrets)
	room, firstCell := push(&w.codes, len(secrets)), len(w.cells)
	var next kernel.Sizes
	var start int32
	for answer, size := range sizes[:kernel.Branches(w.pegs)] {
		if size == 0 {
			continue
		}
		w.cells = append(w.cells, cell{})
		i := len(w.cells) - 1
		for ; i > firstCell && len(w.cells[i-1].secrets) > int(size); i-- {
			w.cells[i] = w.cells[i-1]
		}
		w.cells[i] = cell{secrets: room[start : start+size], answer: kernel.Class(answer)}
		next[answer] = start
		start += size
	}
	next[kernel.Win(w.pegs)] = start
	for _, secret := range secrets {
		answer := kernel.Score(guess, secret)
		room[next[answer]] = secret
		next[answer]++
	}
	return w.cells[firstCell:]
}

// release pops what [worker.split] pushed.
func (w *worker) release(cells []cell, secrets []kernel.Code) {
	w.cells = w.cells[:len(w.cells)-len(cells)]
	w.codes = w.codes[:len(w.codes)-len(secrets)]
}

// push makes room for n more codes. If the stack moves, earlier slices of it stay valid.
func push(stack *[]kernel.Code, n int) []kernel.Code {
	top := len(*stack)
	if top+n > cap(*stack) {
		*stack = make([]kernel.Code, top, 2*(top+n))
	}
	*stack = (*stack)[:top+n]
	return (*stack)[top:]
}
