// Package arena plays chess engines against each other and says how sure the score is.
//
// Games come in pairs that share an opening and swap colours, so that the luck
// of the opening cancels out.
package arena

import (
	"context"
	"sync"
	"time"

	"example.com/game/pkg/chess"
)

// A Control limits each move by a clock, by nodes, or by both.
type Control struct {
	chess.TimeControl               // no clock if Base is 0
	Margin            time.Duration // by which a clock may be overrun without losing
	Nodes             int64
}

func (c Control) timed() bool { return c.Base > 0 }

// A Match is a series of games between two entrants.
type Match struct {
	Entrants    [2]Entrant
	Games       int
	Control     Control
	Concurrency int           // games played at once
	Seed        uint64        // decides the openings, and the play of built-in entrants
	Openings    []*chess.Game // used in turn; if empty, they are invented
}

// Run plays the rounds that are not yet in the tally, adds each to it and then
// calls each. After an error the tally holds the games finished so far.
func (m *Match) Run(ctx context.Context, tally *Tally, each func(Outcome) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	rounds := make(chan int, m.Games)
	for round := range m.Games {
		if !tally.has(round) {
			rounds <- round
		}
	}
	close(rounds)

	var boards sync.WaitGroup
	var scoring sync.Mutex
	for range min(m.Concurrency, len(rounds)) {
		boards.Go(func() {
			b := board{match: m}
			defer b.close()
			for round := range rounds {
				outcome, err := b.play(ctx, round)
				if err == nil {
					scoring.Lock()
					tally.add(outcome)
					err = each(outcome)
					scoring.Unlock()
				}
				if err != nil {
					fail(err)
					return
				}
			}
		})
	}
	boards.Wait()
	return context.Cause(ctx)
}
