package search

import (
	"slices"
	"sync"
	"sync/atomic"
)

// pool shares loops between workers. A worker that is free joins the largest
// loop in progress, at whatever depth of the search it is.
type pool struct {
	stopped  atomic.Bool
	progress progress
	helpers  int

	mu      sync.Mutex
	changed sync.Cond // a loop opened or ended, or the pool closed
	loops   []*loop
	closed  bool
}

type loop struct {
	size                 int // the secrets in the position that the loop belongs to
	count, started, done int
	step                 func(w *worker, i int)
}

// minShared is the number of secrets from which a loop repays waking a thread.
const minShared = 32

// run calls lead on one worker while threads-1 others wait for loops to share.
func (p *pool) run(threads int, newWorker func() *worker, lead func(*worker)) {
	p.changed.L, p.helpers = &p.mu, threads-1
	var helpers sync.WaitGroup
	for range p.helpers {
		helpers.Go(func() {
			w := newWorker()
			p.mu.Lock()
			defer p.mu.Unlock()
			p.helpUntil(w, unbounded, func() bool { return p.closed })
		})
	}
	lead(newWorker())
	p.mu.Lock()
	p.closed = true
	p.changed.Broadcast()
	p.mu.Unlock()
	helpers.Wait()
}

// each calls step for 0 to count-1, in a position of size secrets. The steps
// start in order, but may run on other workers at the same time.
func (w *worker) each(count, size int, step func(w *worker, i int)) {
	p := w.pool
	if p.helpers == 0 || size < minShared || count < 2 {
		for i := range count {
			step(w, i)
		}
		return
	}
	l := &loop{size: size, count: count, step: step}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.loops = append(p.loops, l)
	p.changed.Broadcast()
	for l.started < l.count {
		p.step(w, l)
	}
	// A larger loop would keep this worker long after its own has ended.
	p.helpUntil(w, size, func() bool { return l.done == l.count })
}

// helpUntil takes steps of the loops smaller than size. The lock is held.
func (p *pool) helpUntil(w *worker, size int, over func() bool) {
	for !over() {
		var largest *loop
		for _, l := range p.loops {
			if l.size < size && (largest == nil || l.size > largest.size) {
				largest = l
			}
		}
		if largest == nil {
			p.changed.Wait()
		} else {
			p.step(w, largest)
		}
	}
}

// step takes the next step of a loop. The lock is held, except during the step.
func (p *pool) step(w *worker, l *loop) {
	i := l.started
	if l.started++; l.started == l.count {
		p.loops = slices.DeleteFunc(p.loops, func(open *loop) bool { return open == l })
	}
	p.mu.Unlock()
	l.step(w, i)
	p.mu.Lock()
	if l.done++; l.done == l.count {
		p.changed.Broadcast()
	}
}
