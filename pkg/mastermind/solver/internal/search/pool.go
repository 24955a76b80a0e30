package search

import (
	"slices"
	"sync"
	"sync/atomic"
)

// pool shares loops between workers. A worker that is free joins the largest
// loop in progress, at whatever depth of the search it is.
type pool struct {
	stopped atomic.Bool
	meter   meter
	helpers int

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

// worthSharing is the number of secrets from which a loop repays waking a thread.
const worthSharing = 32

// run calls lead on one worker while threads-1 others stand by to help.
func (t *pool) run(threads int, newWorker func() *worker, lead func(*worker)) {
	t.changed.L, t.helpers = &t.mu, threads-1
	var helpers sync.WaitGroup
	for range t.helpers {
		helpers.Go(func() {
			w := newWorker()
			t.mu.Lock()
			defer t.mu.Unlock()
			t.helpUntil(w, unbounded, func() bool { return t.closed })
		})
	}
	lead(newWorker())
	t.mu.Lock()
	t.closed = true
	t.changed.Broadcast()
	t.mu.Unlock()
	helpers.Wait()
}

// each calls step for 0 to count-1, in a position of size secrets. The steps
// start in order, but may run on other workers at the same time.
func (w *worker) each(count, size int, step func(w *worker, i int)) {
	t := w.pool
	if t.helpers == 0 || size < worthSharing || count < 2 {
		for i := range count {
			step(w, i)
		}
		return
	}
	l := &loop{size: size, count: count, step: step}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.loops = append(t.loops, l)
	t.changed.Broadcast()
	for l.started < l.count {
		t.step(w, l)
	}
	// A larger loop would keep this worker long after its own has ended.
	t.helpUntil(w, size, func() bool { return l.done == l.count })
}

// helpUntil takes steps of the loops smaller than size. The lock is held.
func (t *pool) helpUntil(w *worker, size int, over func() bool) {
	for !over() {
		var largest *loop
		for _, l := range t.loops {
			if l.size < size && (largest == nil || l.size > largest.size) {
				largest = l
			}
		}
		if largest == nil {
			t.changed.Wait()
		} else {
			t.step(w, largest)
		}
	}
}

// step takes the next step of a loop. The lock is held, except during the step.
func (t *pool) step(w *worker, l *loop) {
	i := l.started
	if l.started++; l.started == l.count {
		t.loops = slices.DeleteFunc(t.loops, func(open *loop) bool { return open == l })
	}
	t.mu.Unlock()
	l.step(w, i)
	t.mu.Lock()
	if l.done++; l.done == l.count {
		t.changed.Broadcast()
	}
}
