package search

import "sync"

// meter gathers the progress of all workers. With no report it does nothing.
type meter struct {
	report func(done float64, positions int64)

	mu          sync.Mutex
	done, total int
	positions   int64
}

// plan adds steps to those that make up the whole job.
func (m *meter) plan(steps int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.total += steps
}

// advance records steps done and positions examined.
func (m *meter) advance(steps, positions int) {
	if m.report == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += steps
	m.positions += int64(positions)
	m.report(float64(m.done)/float64(m.total), m.positions)
}
