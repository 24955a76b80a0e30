package puzzle

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/game/pkg/chess/internal/schedule"
	"example.com/game/pkg/internal/codec"
)

const (
	firstRating, lowestRating, highestRating = 1000, 100, 4000

	mostQueued = 200 // beyond which the oldest are dropped
)

// Progress is what a player has done with the puzzles. The zero value is a beginner's.
type Progress struct {
	// Elo is the player's rating, or 0 before the first puzzle: see [Progress.Rating].
	Elo int `json:"rating"`
	// Seen identifies each puzzle that has been tried.
	Seen  []uint32 `json:"seen,omitempty"`
	Queue []Repeat `json:"queue,omitempty"`
}

// A Repeat is a puzzle that will come back.
type Repeat struct {
	Puzzle    Puzzle    `json:"puzzle"`
	Due       time.Time `json:"due"`
	Successes int       `json:"successes"` // since it was last missed
}

// String returns the position and when it is due.
func (r Repeat) String() string {
	return fmt.Sprintf("%v, due %s", r.Puzzle.Position, r.Due.Format(time.DateTime))
}

// Rating returns the player's rating, which starts at 1000.
func (pr Progress) Rating() int { return cmp.Or(pr.Elo, firstRating) }

// String sums the progress up.
func (pr Progress) String() string {
	return fmt.Sprintf("rating %d, %d tried, %d to repeat", pr.Rating(), len(pr.Seen), len(pr.Queue))
}

// UnmarshalJSON refuses a rating or a count that is out of range.
func (pr *Progress) UnmarshalJSON(data []byte) error {
	type fields Progress
	return codec.UnmarshalChecked(data, (*fields)(pr), func(f fields) error {
		bad := func(r Repeat) bool {
			return r.Puzzle.Moves == nil || r.Successes < 0 || r.Successes > schedule.MaxSuccesses
		}
		if f.Elo < 0 || f.Elo > highestRating || slices.ContainsFunc(f.Queue, bad) {
			return fmt.Errorf("puzzle: the rating must be from 0 to %d, and a repeat needs a puzzle and from 0 to %d successes", highestRating, schedule.MaxSuccesses)
		}
		return nil
	})
}

// Tried reports whether the player has already finished a puzzle.
func (pr Progress) Tried(p Puzzle) bool { return slices.Contains(pr.Seen, p.checksum()) }

func (pr Progress) queued(p Puzzle) int {
	return slices.IndexFunc(pr.Queue, func(r Repeat) bool { return r.Puzzle.Position == p.Position })
}

// Next picks a puzzle among those that wanted accepts, or among all if it is nil:
// the most overdue repeat, else a new one near the player's rating, else an old
// one. ok is false if there is none.
func (pr Progress) Next(now time.Time, random *rand.Rand, wanted func(Puzzle) bool) (_ Puzzle, ok bool) {
	if wanted == nil {
		wanted = func(Puzzle) bool { return true }
	}
	if p, ok := pr.mostOverdue(now, wanted); ok {
		return p, true
	}
	return pr.nearest(slices.DeleteFunc(All(), func(p Puzzle) bool { return !wanted(p) }), random)
}

// NextAmong is [Progress.Next] for other puzzles than those of the package. It
// returns an index, which is -1 if there is no puzzle.
func (pr Progress) NextAmong(puzzles []Puzzle, now time.Time, random *rand.Rand) int {
	index := func(p Puzzle) int {
		return slices.IndexFunc(puzzles, func(q Puzzle) bool { return q.Position == p.Position })
	}
	p, ok := pr.mostOverdue(now, func(p Puzzle) bool { return index(p) >= 0 })
	if !ok {
		p, _ = pr.nearest(puzzles, random)
	}
	return index(p)
}

func (pr Progress) mostOverdue(now time.Time, wanted func(Puzzle) bool) (_ Puzzle, ok bool) {
	due := slices.DeleteFunc(slices.Clone(pr.Queue), func(r Repeat) bool { return r.Due.After(now) || !wanted(r.Puzzle.clone()) })
	if len(due) == 0 {
		return Puzzle{}, false
	}
	return slices.MinFunc(due, func(a, b Repeat) int { return a.Due.Compare(b.Due) }).Puzzle.clone(), true
}

// nearest draws one of the new puzzles that are closest to the player's rating, or
// any puzzle if none is new.
func (pr Progress) nearest(puzzles []Puzzle, random *rand.Rand) (_ Puzzle, ok bool) {
	const shortlist = 30
	if len(puzzles) == 0 {
		return Puzzle{}, false
	}
	gap := func(i int) int { return max(puzzles[i].Rating-pr.Rating(), pr.Rating()-puzzles[i].Rating) }
	order := random.Perm(len(puzzles)) // so that ties do not always go to the same ones
	slices.SortFunc(order, func(a, b int) int { return gap(a) - gap(b) })
	var choice []int
	for i := 0; i < len(order) && len(choice) < shortlist; i++ {
		if !pr.Tried(puzzles[order[i]]) {
			choice = append(choice, order[i])
		}
	}
	if choice == nil {
		choice = order
	}
	return puzzles[choice[random.IntN(len(choice))]], true
}

// Add queues a puzzle for now, unless the player has met it. It reports whether it did.
func (pr *Progress) Add(p Puzzle, now time.Time) bool {
	if pr.Tried(p) || pr.queued(p) >= 0 {
		return false
	}
	pr.enqueue(Repeat{Puzzle: p.clone(), Due: now})
	return true
}

func (pr *Progress) enqueue(r Repeat) {
	pr.Queue = append(slices.Clone(pr.Queue[max(0, len(pr.Queue)+1-mostQueued):]), r)
}

// Finish takes note of how a puzzle went, and returns the points that it earns: a
// hundredth of its rating, if it is solved at first sight.
//
// Only a first sight changes the rating, by Elo's rule, and not with a clue. A
// puzzle that is not solved comes back after ten minutes, then after 1, 3, 7 and
// 21 days for as long as it is solved.
func (pr *Progress) Finish(p Puzzle, outcome Outcome, now time.Time) (points int) {
	if !pr.Tried(p) {
		if !p.Own() && outcome != Helped {
			points = pr.rate(p, outcome == Solved)
		}
		pr.Seen = append(slices.Clip(pr.Seen), p.checksum())
	}
	pr.reschedule(p, outcome == Solved, now)
	return points
}

func (pr *Progress) reschedule(p Puzzle, solved bool, now time.Time) {
	i := pr.queued(p)
	next, learnt := schedule.Missed(now), false
	if solved {
		if i < 0 {
			return
		}
		item := schedule.Item{Due: pr.Queue[i].Due, Successes: pr.Queue[i].Successes}
		if !item.IsDue(now) {
			return
		}
		next, learnt = item.Solved(now)
	}
	if i >= 0 {
		pr.Queue = slices.Concat(pr.Queue[:i], pr.Queue[i+1:])
	}
	if !learnt {
		pr.enqueue(Repeat{Puzzle: p.clone(), Due: next.Due, Successes: next.Successes})
	}
}

// rate moves the rating by wide steps at first, so that it soon finds its level.
func (pr *Progress) rate(p Puzzle, solved bool) (points int) {
	step := max(24, 1600/float64(len(pr.Seen)+8))
	surprise := -1 / (1 + math.Pow(10, float64(p.Rating-pr.Rating())/400))
	if solved {
		surprise, points = surprise+1, p.Rating/100
	}
	pr.Elo = min(max(pr.Rating()+int(math.Round(step*surprise)), lowestRating), highestRating)
	return points
}
