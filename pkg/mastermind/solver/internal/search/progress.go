package search

import "sync"

// progress gathers the progress of all workers. With no report it does nothing.
type progress struct {
	report func(done float64, positions int64)

	mu          sync.Mutex
	done, total int
	positions   int64
}

// plan adds steps to those that make up the whole job.
func (m *progress) plan(steps int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.total += steps
}

// advance records steps done and positions examined.
func (m *progress) advance(steps, positions int) {
	if m.report == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += steps
	m.positions += int64(positions)
	m.report(float64(m.done)/float64(m.total), m.positions)
}
