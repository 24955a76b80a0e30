// Package arena plays chess engines against each other and says how sure the score is.
//
// Games come in pairs that share an opening and swap colours, so that the luck
// of the opening cancels out.
package arena

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// A Control limits each move by a clock or a fixed time, by nodes, or by both.
type Control struct {
	Clock    chess.TimeControl // none if its Base is 0
	MoveTime time.Duration
	Margin   time.Duration // by which the time may be overrun without losing
	Nodes    int64
}

func (c Control) timed() bool { return c.Clock.Base > 0 || c.MoveTime > 0 }

// A Match is a series of games between two entrants.
type Match struct {
	Entrants    [2]Entrant
	Games       int
	Control     Control
	Concurrency int           // games played at once
	Seed        uint64        // decides the openings, and the play of built-in entrants
	Openings    []*chess.Game // used in turn; if empty, they are invented
	Chess960    bool          // invented openings start from a shuffled position
	Adjudicate  bool          // a game ends once both players find it decided
	SPRT        *SPRT         // if not nil, it may end the match early

	// Warn, if not nil, is told once of each thing that makes the score doubtful.
	Warn func(text.Message)

	reporting sync.Mutex // held around Warn and Run's each
	warned    map[string]bool
}

func (m *Match) warn(cause text.Message) {
	m.reporting.Lock()
	defer m.reporting.Unlock()
	if m.warned == nil {
		m.warned = map[string]bool{}
	}
	if m.Warn != nil && !m.warned[cause.Error()] {
		m.warned[cause.Error()] = true
		m.Warn(cause)
	}
}

func (m *Match) needsChess960() bool {
	return m.Chess960 || slices.ContainsFunc(m.Openings, (*chess.Game).IsChess960)
}

func (m *Match) decided(tally *Tally) bool {
	return m.SPRT != nil && m.SPRT.Verdict(tally.Pairs) != Undecided
}

// errDecided stops the games under way once the sequential test has its verdict.
var errDecided = errors.New("the test is decided")

// Run plays the rounds that are not yet in the tally, adds each to it and then
// calls each. After an error the tally holds the games finished so far.
func (m *Match) Run(ctx context.Context, tally *Tally, each func(Outcome) error) error {
	if m.decided(tally) {
		return nil
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	rounds := make(chan int, m.Games)
	for round := range m.Games {
		if !tally.has(round) {
			rounds <- round
		}
	}
	close(rounds)

	// Nothing is scored after a failure: a record must not go on past a game that it cut.
	score := func(outcome Outcome) {
		m.reporting.Lock()
		defer m.reporting.Unlock()
		if ctx.Err() != nil {
			return
		}
		tally.add(outcome)
		if err := each(outcome); err != nil {
			fail(err)
		} else if m.decided(tally) {
			fail(errDecided)
		}
	}
	var tables sync.WaitGroup
	for range min(m.Concurrency, len(rounds)) {
		tables.Go(func() {
			t := table{match: m}
			defer t.close()
			for round := range rounds {
				if outcome, err := t.play(ctx, round); err != nil {
					fail(err)
				} else {
					score(outcome)
				}
				if ctx.Err() != nil {
					return
				}
			}
		})
	}
	tables.Wait()
	if err := context.Cause(ctx); !errors.Is(err, errDecided) {
		return err
	}
	return nil
}
