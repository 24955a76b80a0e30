// Package match plays two chess engines against each other.
//
// Games come in pairs that share an opening and swap colours, so that the luck
// of the opening cancels out.
package match

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"example.com/game/cmd/game/internal/chessui/arena/stats"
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

// Timed reports whether moves are limited by time.
func (c Control) Timed() bool { return c.Clock.Base > 0 || c.MoveTime > 0 }

// A Match is a series of games between two engines.
type Match struct {
	Engines     [2]Engine
	Games       int
	Control     Control
	Concurrency int           // games played at once
	Seed        uint64        // decides the openings, and the play of built-in engines
	Openings    []*chess.Game // used in turn; if empty, they are invented
	Chess960    bool          // invented openings start from a shuffled position
	Adjudicate  bool          // a game ends once both players find it decided
	SPRT        *stats.SPRT   // if not nil, it may end the match early

	// Warn is told once of each thing that makes the score doubtful.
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
	if !m.warned[cause.Error()] {
		m.warned[cause.Error()] = true
		m.Warn(cause)
	}
}

func (m *Match) needsChess960() bool {
	return m.Chess960 || slices.ContainsFunc(m.Openings, (*chess.Game).IsChess960)
}

// maxRepeats ends a sequential test whose engines only repeat their games: it
// would learn nothing more.
const maxRepeats = 50

func (m *Match) decided(tally *stats.Tally) bool {
	return m.SPRT != nil && (m.SPRT.Verdict(tally.Pairs) != stats.Undecided || tally.RepeatedInARow >= maxRepeats)
}

// errDecided stops the games under way once the sequential test has its verdict.
var errDecided = errors.New("the test is decided")

// Run plays the rounds that are not yet in the tally, adds each to it and then
// calls each. After an error the tally holds the games finished so far.
func (m *Match) Run(ctx context.Context, tally *stats.Tally, each func(stats.Outcome) error) error {
	if m.decided(tally) {
		return nil
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	rounds := make(chan int, m.Games)
	for round := range m.Games {
		if !tally.Has(round) {
			rounds <- round
		}
	}
	close(rounds)

	// Nothing is scored after a failure: a record must not go on past a game that it cut.
	score := func(outcome stats.Outcome) {
		m.reporting.Lock()
		defer m.reporting.Unlock()
		if ctx.Err() != nil {
			return
		}
		tally.Add(outcome)
		if err := each(outcome); err != nil {
			fail(err)
		} else if m.decided(tally) {
			fail(errDecided)
		}
	}
	var workers sync.WaitGroup
	for range min(m.Concurrency, len(rounds)) {
		workers.Go(func() {
			w := worker{match: m}
			defer w.close()
			for round := range rounds {
				if outcome, err := w.play(ctx, round); err != nil {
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
	workers.Wait()
	if err := context.Cause(ctx); !errors.Is(err, errDecided) {
		return err
	}
	return nil
}
