package tuning

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/search"
)

// An Experiment measures many factors with the same games. For each pair of
// games, a coin toss for each factor gives one value to one player and the other
// to the opponent (a factorial design). The other factors then cancel out, so
// each is known almost as well as if all the games had been its own.
type Experiment struct {
	Factors []Factor
	Pairs   int   // of games: one opening, with both colours
	Nodes   int64 // for each move
	Threads int   // pairs played at once; by nodes, the results do not depend on it
	Seed    uint64

	// MoveTime, if positive, replaces Nodes, so that a value also pays for the time
	// that it takes. It is read from Now.
	MoveTime time.Duration
	Now      func() time.Time
}

// An Effect is what a factor's second value gains over its first.
type Effect struct {
	Factor
	outcomes [5]int // pairs, by the half points that the second value took
}

// Games returns the number of games played.
func (e Effect) Games() (games int) {
	for _, pairs := range e.outcomes {
		games += 2 * pairs
	}
	return games
}

// Elo returns the gain and the half-width of its 95% interval. It takes a point
// of percentage for 7 Elo, which holds for gains of up to about 100.
func (e Effect) Elo() (gain, margin float64) {
	const eloPerScore = 1600 / math.Ln10
	var sum, squares float64
	for halfPoints, pairs := range e.outcomes {
		lead := float64(halfPoints-2) / 4
		sum += float64(pairs) * lead
		squares += float64(pairs) * lead * lead
	}
	pairs := float64(e.Games() / 2)
	if pairs < 2 {
		return eloPerScore * sum, math.Inf(1)
	}
	mean := sum / pairs
	return eloPerScore * mean, eloPerScore * 1.96 * math.Sqrt(max(0, squares/pairs-mean*mean)/(pairs-1))
}

// Run plays the games, and returns the effect of each factor. If ctx ends first,
// it returns what the finished pairs show.
func (x Experiment) Run(ctx context.Context) ([]Effect, error) {
	if err := x.check(); err != nil {
		return nil, err
	}
	effects := make([]Effect, len(x.Factors))
	for i, f := range x.Factors {
		effects[i].Factor = f
	}
	var (
		started atomic.Int64
		scoring sync.Mutex
		threads sync.WaitGroup
	)
	for range min(x.Threads, x.Pairs) {
		threads.Go(func() {
			engines := [2]*search.Engine{search.New(x.megabytes(), 1), search.New(x.megabytes(), 1)}
			for pair := started.Add(1); pair <= int64(x.Pairs); pair = started.Add(1) {
				halfPoints := x.playPair(ctx, engines, rand.New(rand.NewPCG(x.Seed, uint64(pair))))
				if ctx.Err() != nil {
					return
				}
				scoring.Lock()
				for i := range effects {
					effects[i].outcomes[halfPoints[i]]++
				}
				scoring.Unlock()
			}
		})
	}
	threads.Wait()
	return effects, nil
}

func (x Experiment) check() error {
	if len(x.Factors) == 0 || x.Pairs < 1 || x.Nodes < 1 && x.MoveTime == 0 || x.Threads < 1 {
		return fmt.Errorf("tuning: want at least one factor, pair, node and thread, not %d, %d, %d and %d", len(x.Factors), x.Pairs, x.Nodes, x.Threads)
	}
	if x.MoveTime < 0 || x.MoveTime > 0 && x.Now == nil {
		return fmt.Errorf("tuning: want a positive time for each move and a clock to read it from, not %v", x.MoveTime)
	}
	named := map[string]bool{}
	for _, f := range x.Factors {
		if err := f.check(); err != nil {
			return err
		}
		if named[f.Name] {
			return fmt.Errorf("tuning: %s is given twice; keep one", f.Name)
		}
		named[f.Name] = true
	}
	return nil
}

// megabytes sizes a player's table for its searches, since each game clears it.
func (x Experiment) megabytes() int {
	const nodesPerMegabyte, timePerMegabyte, most = 20_000, 10 * time.Millisecond, 16
	if x.MoveTime > 0 {
		return int(min(1+x.MoveTime/timePerMegabyte, most))
	}
	return int(min(1+x.Nodes/nodesPerMegabyte, most))
}

// limit bounds the search of a move that starts now.
func (x Experiment) limit(r search.Request) search.Request {
	if x.MoveTime > 0 {
		r.Time.Limit, r.Start, r.Now = x.MoveTime, x.Now(), x.Now
	} else {
		r.Nodes = x.Nodes
	}
	return r
}

// playPair returns, for each factor, the half points that its second value took.
func (x Experiment) playPair(ctx context.Context, engines [2]*search.Engine, random *rand.Rand) []int {
	parameters := [2]search.Parameters{search.Tuned(), search.Tuned()}
	holders := make([]int, len(x.Factors)) // of the second values
	for i, f := range x.Factors {
		holders[i] = random.IntN(2)
		f.set(&parameters[holders[i]], 1)
		f.set(&parameters[1-holders[i]], 0)
	}

	// Playing out a game that is nearly decided tells little for its cost.
	early := adjudication{winScore: 330, winPlies: 4, drawScore: 15, drawPlies: 8, drawFrom: 50}
	opening := fairOpening(ctx, engines[0], random)
	var totals [2]int
	for white := range 2 {
		engines[0].Forget()
		engines[1].Forget()
		result := early.play(ctx, opening, func(pos *core.Position, past []uint64) []search.Line {
			mover := white ^ int(pos.Turn())
			request := search.Request{Position: *pos, Past: past, Decide: true, Parameters: &parameters[mover]}
			return engines[mover].Search(ctx, x.limit(request)).Lines
		})
		totals[white] += result
		totals[1-white] += 2 - result
	}

	halfPoints := make([]int, len(holders))
	for i, holder := range holders {
		halfPoints[i] = totals[holder]
	}
	return halfPoints
}

// fairOpening draws openings until one leaves both sides a chance.
func fairOpening(ctx context.Context, engine *search.Engine, random *rand.Rand) core.Position {
	const glance, largestLead = 3000, 130
	engine.Forget()
	for {
		pos := randomOpening(random)
		lines := engine.Search(ctx, search.Request{Position: pos, Nodes: glance}).Lines
		if len(lines) > 0 && abs(lines[0].Score) <= largestLead || ctx.Err() != nil {
			return pos
		}
	}
}
