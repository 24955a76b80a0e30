// Package search finds the best move of a chess position by alpha-beta search.
//
// Read it from the top down: engine.go runs the threads, root.go deepens,
// alphabeta.go and quiesce.go walk the tree, and four files of guesses decide how
// much of it to look at: cutoff.go drops nodes, pruning.go drops moves, reduction.go
// searches some less and extension.go some more. The other files serve those.
//
// What is safe to prune depends on the depth, so judge a change in long searches
// (tune search -movetime 50ms). ProbCut gains only there, and so does judgeLastMove's
// change of depth.
package search

import (
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/robot/internal/eval"
)

// A Request says what to search, and for how long.
type Request struct {
	Position core.Position
	Past     []uint64    // keys of the game's earlier positions, oldest first
	Moves    []core.Move // the only moves to consider; empty for all
	Lines    int         // how many of the best moves to score exactly
	Decide   bool        // only the move matters: stop once it is certain
	Thorough bool        // miss no short mate, at some cost in depth
	Solo     bool        // use one thread, for a result that can be reproduced

	Depth     int   // 0 for no limit
	Nodes     int64 // for each thread, spent from one pool; 0 for no limit
	SoftNodes int64 // no iteration starts after so many; 0 for no limit
	Time      Budget
	Start     time.Time
	Now       func() time.Time // may be nil if Time is zero

	Handicap
	Parameters *Parameters  // nil for the tuned ones
	Progress   func(Result) // called after each iteration, if not nil
}

// A Line is a move, the play expected after it, and its score.
type Line struct {
	Moves []core.Move
	Score int
}

// A Result is the state of a search.
type Result struct {
	Lines          []Line // best first; empty if there is no move
	Depth, Deepest int
	Nodes          int64
	Elapsed        time.Duration
	Permille       int // of the table in use
}

// An Engine searches one position at a time, and remembers what it learnt for
// the next. Its threads all search the whole tree and share only the table,
// through which they speed each other up (lazy SMP).
type Engine struct {
	table   table
	workers []*worker
}

// New returns an engine with a table of the given size. Both numbers are at least 1.
func New(megabytes, threads int) *Engine {
	e := &Engine{table: newTable(megabytes)}
	for i := range threads {
		e.workers = append(e.workers, &worker{table: &e.table, evaluator: eval.New(), main: i == 0, tables: &onHugePages[tables](1)[0]})
	}
	e.Forget() // touches the memory now rather than during a timed search
	return e
}

// Forget clears all that earlier searches have taught the engine.
func (e *Engine) Forget() {
	clear(e.table.buckets)
	e.table.age = 0
	for _, w := range e.workers {
		w.history = history{}
		for i := range w.frames {
			w.frames[i].killer = core.NoMove
		}
	}
}

// A job is a request under way, shared by the threads.
type job struct {
	Request
	cancelled <-chan struct{}
	salt      uint64 // keeps the scores of a search with oversights from any other
	inTables  bool   // the root is an ending of three pieces
	nodesLeft atomic.Int64
	over      atomic.Bool
}

func (j *job) elapsed() time.Duration {
	if j.Now == nil {
		return 0
	}
	return j.Now().Sub(j.Start)
}

// Search returns the best lines found when a limit is reached or ctx is done.
// However soon that is, there is a line unless there is no move.
func (e *Engine) Search(ctx context.Context, r Request) Result {
	j := &job{Request: r, cancelled: ctx.Done()}
	if j.Depth <= 0 || j.Depth > MaxDepth {
		j.Depth = MaxDepth
	}
	if j.Oversight != 0 {
		j.salt = j.Seed | 1
	}
	j.Lines = max(j.Lines, 1)
	j.inTables = j.Position.Occupied().Count() == 3
	e.table.age = (e.table.age + 1) % ages

	threads := e.workers
	if j.Solo {
		threads = threads[:1]
	}
	count := int64(len(threads))
	j.nodesLeft.Store(min(j.Nodes, math.MaxInt64/count) * count)
	for _, w := range threads {
		w.prepare(j)
	}
	if len(threads[0].roots) == 0 {
		return Result{}
	}
	var helpers sync.WaitGroup
	for _, w := range threads[1:] {
		helpers.Go(func() { w.deepen(nil) })
	}
	threads[0].deepen(func() {
		if j.Progress != nil {
			j.Progress(resultOf(threads))
		}
	})
	j.over.Store(true)
	helpers.Wait()
	return resultOf(threads)
}

func resultOf(threads []*worker) Result {
	w := threads[0]
	result := Result{
		Depth: w.finished, Deepest: max(w.deepest, w.finished),
		Nodes: w.nodes, Elapsed: w.job.elapsed(), Permille: w.table.permille(),
	}
	for _, helper := range threads[1:] {
		result.Nodes += helper.reported.Load()
	}
	for i := range min(w.job.Lines, len(w.roots)) {
		r := &w.roots[i]
		result.Lines = append(result.Lines, Line{slices.Clone(r.line.moves[:r.line.len]), overrate(r.score, -r.noise)})
	}
	return result
}

// pollEvery is the number of nodes between two looks at the limits: about a
// tenth of a millisecond.
const pollEvery = 256

// poll stops the worker if the search is over. The first iteration may exceed
// the node limit, so that every move gets at least a glance.
func (w *worker) poll() {
	j := w.job
	w.reported.Store(w.nodes)
	outOfNodes := j.Nodes > 0 && j.nodesLeft.Add(-pollEvery) <= 0
	if !w.main {
		w.stopped = outOfNodes || j.over.Load()
		return
	}
	select {
	case <-j.cancelled:
		w.stopped = true
	default:
		w.stopped = w.stopped || outOfNodes && w.finished > 0 || j.Time.Limit > 0 && j.elapsed() >= j.Time.Limit
	}
}
