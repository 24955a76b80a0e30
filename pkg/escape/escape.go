// Package escape runs an escape game: locks that a team opens in order, against a
// clock. It knows nothing of what the locks are, and is handed the time.
package escape

import (
	"errors"
	"time"
)

// LockState is how far a team is with a lock.
type LockState int

// The states of a lock.
const (
	Closed LockState = iota
	Open
	OutOfAttempts
)

// Lock is any puzzle. The caller passes the team's answers to it, then calls [Game.Update].
type Lock interface {
	State() LockState
	// Reset closes the lock again, with all its attempts.
	Reset()
}

// Stage is a lock and the terms on which it is played.
type Stage struct {
	Lock Lock
	// Clues is how many clues the team may take, over all its tries at this lock.
	Clues int
	// Retry says that a lock that is out of attempts starts again, at the cost of
	// Penalty. Otherwise the game is lost.
	Retry   bool
	Penalty time.Duration
}

// Outcome is how a game ended.
type Outcome string

// The outcomes. A game in progress has none.
const (
	Won    Outcome = "won"
	Lost   Outcome = "lost" // a lock ran out of attempts
	TimeUp Outcome = "timeout"
)

// Progress is all that a game must remember to be resumed, beside the state of its
// current lock. A new game's has only Started.
type Progress struct {
	Started time.Time `json:"started"`
	// Opened counts the open locks, and so is the index of the current one.
	Opened int `json:"opened"`
	// Clues counts those taken at the current lock.
	Clues   int           `json:"clues"`
	Penalty time.Duration `json:"penalty"`
	Outcome Outcome       `json:"outcome,omitempty"`
	Ended   time.Time     `json:"ended,omitzero"`
}

// Game is one team's run through the stages.
type Game struct {
	stages   []Stage
	limit    time.Duration
	progress Progress
}

// The errors of [New].
var (
	ErrNoStage     = errors.New("escape: no stage")
	ErrBadProgress = errors.New("escape: the progress does not fit the stages")
)

// New starts or resumes a game. A limit of 0 is no limit. The clock runs from
// progress.Started, also while no program is running.
func New(stages []Stage, limit time.Duration, progress Progress) (*Game, error) {
	switch allOpen := progress.Opened == len(stages); {
	case len(stages) == 0:
		return nil, ErrNoStage
	case progress.Opened < 0 || progress.Opened > len(stages) || allOpen != (progress.Outcome == Won):
		return nil, ErrBadProgress
	}
	return &Game{stages, limit, progress}, nil
}

// Progress returns the state of the game.
func (g *Game) Progress() Progress { return g.progress }

// Deadline returns when the time is up, and false if there is no limit.
func (g *Game) Deadline() (time.Time, bool) {
	return g.progress.Started.Add(g.limit - g.progress.Penalty), g.limit > 0
}

// Elapsed returns the time that the team has used, with its penalties, up to the limit.
func (g *Game) Elapsed(now time.Time) time.Duration {
	if g.progress.Outcome != "" {
		now = g.progress.Ended
	}
	elapsed := max(0, now.Sub(g.progress.Started)) + g.progress.Penalty
	if g.limit > 0 {
		return min(elapsed, g.limit)
	}
	return elapsed
}

// CluesLeft returns how many clues the team may still take at the current lock.
func (g *Game) CluesLeft() int {
	if g.progress.Outcome != "" {
		return 0
	}
	return max(0, g.stages[g.progress.Opened].Clues-g.progress.Clues)
}

// TakeClue counts a clue, and reports whether there was one left.
func (g *Game) TakeClue() bool {
	if g.CluesLeft() == 0 {
		return false
	}
	g.progress.Clues++
	return true
}
