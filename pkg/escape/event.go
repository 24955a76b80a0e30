package escape

import "time"

// EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	Opened   EventKind = "opened"
	Failed   EventKind = "failed" // the lock ran out of attempts
	Finished EventKind = "finished"
)

// Event is something that another program may want to act on.
type Event struct {
	Kind EventKind
	// Stage is the index of the lock. In a Finished event it is the last one played.
	Stage int
	Time  time.Time
}

// Update looks at the clock, then at the current lock, and returns what has
// happened since the last call. Call it after each answer, and at the deadline.
func (g *Game) Update(now time.Time) (events []Event) {
	p := &g.progress
	if p.Outcome != "" {
		return nil
	}
	index, stage := p.Opened, g.stages[p.Opened]
	switch state := stage.Lock.State(); {
	case g.timeUp(now):
	case state == Open:
		events = append(events, Event{Opened, index, now})
		if p.Opened, p.Clues = index+1, 0; p.Opened == len(g.stages) {
			p.Outcome = Won
		}
	case state == OutOfAttempts:
		events = append(events, Event{Failed, index, now})
		if stage.Retry {
			p.Penalty += stage.Penalty
			stage.Lock.Reset()
		} else {
			p.Outcome = Lost
		}
	}
	if p.Outcome == "" && g.timeUp(now) {
		p.Outcome = TimeUp
	}
	if p.Outcome != "" {
		p.Ended = now
		events = append(events, Event{Finished, index, now})
	}
	return events
}

func (g *Game) timeUp(now time.Time) bool {
	deadline, limited := g.Deadline()
	return limited && !now.Before(deadline)
}
