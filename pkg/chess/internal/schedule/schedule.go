// Package schedule says when something that is being learnt comes back: spaced
// repetition, for puzzles and for repertoires.
package schedule

import "time"

const day = 24 * time.Hour

// intervals are the waits after a miss, then after each success.
var intervals = [...]time.Duration{10 * time.Minute, day, 3 * day, 7 * day, 21 * day}

// MaxSuccesses is the most that an [Item] counts.
const MaxSuccesses = len(intervals) - 1

// Item is the place of one thing in the schedule. The zero Item is due.
type Item struct {
	Due       time.Time
	Successes int // since it was last missed
}

// Missed returns the place of something that has just been missed.
func Missed(now time.Time) Item { return Item{Due: now.Add(intervals[0])} }

// IsDue reports whether it is time for the item to come back.
func (i Item) IsDue(now time.Time) bool { return !i.Due.After(now) }

// Solved returns the item after a success. One that comes early proves little,
// and changes nothing. An item that was solved after the longest wait is learnt,
// and gets that wait again.
func (i Item) Solved(now time.Time) (next Item, learnt bool) {
	if !i.IsDue(now) {
		return i, false
	}
	successes := min(i.Successes+1, MaxSuccesses)
	return Item{Due: now.Add(intervals[successes]), Successes: successes}, i.Successes == MaxSuccesses
}
