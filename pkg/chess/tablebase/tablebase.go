// Package tablebase plays the chess endings of up to four pieces perfectly.
//
// It knows whether a position is won, drawn or lost, and how far off the mate is.
// Nothing is embedded: the table of an ending is solved by retrograde analysis
// when it is first needed, on all cores, and can be kept in a [Store]. A table
// takes 5 MB of memory, or 17 MB with pawns, and all thirty under 300 MB.
//
// Promotions, en passant and castling count. As in other tables of distance to
// mate, repetitions and the fifty-move rule do not: see [Result.InTime].
package tablebase

import (
	"context"
	"errors"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/internal/retrograde"
)

// MaxPieces is the most pieces that a position may have, kings included.
const MaxPieces = 4

var (
	// ErrNotCovered means that a position has more than MaxPieces, or is the zero Position.
	ErrNotCovered = errors.New("tablebase: the position does not have two to four pieces")
	// ErrNotSolved means that a table is missing, and that [Tablebase.WithoutSolving] forbids building it.
	ErrNotSolved = errors.New("tablebase: the ending is not solved yet")
)

// Covers reports whether a position has few enough pieces for the tables.
func Covers(pos chess.Position) bool {
	pieces := (*core.Position)(&pos).Occupied().Count()
	return 0 < pieces && pieces <= MaxPieces
}

// A Tablebase solves endings, and keeps their tables in memory. Make one with
// [New]. It is safe for concurrent use.
//
// Its methods fail with [ErrNotCovered], [ErrNotSolved] or the error of their
// context, which they look at only while they wait for a table.
type Tablebase struct {
	tables   *retrograde.Set
	store    Store
	busy     chan struct{} // full while a table is being loaded or solved
	progress func(Progress)
	noSolve  bool
}

// New returns a tablebase that has solved nothing yet. The store may be nil.
func New(store Store) *Tablebase {
	return &Tablebase{tables: new(retrograde.Set), store: store, busy: make(chan struct{}, 1)}
}

// Progress says how far the solving has come. An ending needs the tables of all
// those that captures and promotions can turn it into.
type Progress struct {
	Ending      string // the one being solved, such as "KQKR"; empty in the last report
	Done, Total int    // tables; Done stays below Total if the work was cancelled
}

// WithProgress returns a tablebase that shares t's tables. It calls report before
// it solves each table of four pieces, and once more when it stops. The calls
// come one at a time, from the goroutine that needs the table.
func (t *Tablebase) WithProgress(report func(Progress)) *Tablebase {
	shared := *t
	shared.progress = report
	return &shared
}

// WithoutSolving returns a tablebase that shares t's tables and reads its store,
// but fails with [ErrNotSolved] rather than solve an ending of four pieces or
// wait for one. It suits a game with a clock.
func (t *Tablebase) WithoutSolving() *Tablebase {
	shared := *t
	shared.noSolve = true
	return &shared
}

// stored returns the value of a position as if it had no right to castle or to
// take en passant.
func (t *Tablebase) stored(ctx context.Context, pos *core.Position) (retrograde.Value, error) {
	p := retrograde.PlacementOf(pos)
	m := p.Material()
	if m.Len() < 2 {
		return retrograde.Small().Value(p), nil
	}
	if t.tables.Table(m) == nil {
		if err := t.obtain(ctx, m); err != nil {
			return 0, err
		}
	}
	return t.tables.Value(p), nil
}

// obtain loads a table, or else solves it.
func (t *Tablebase) obtain(ctx context.Context, m retrograde.Material) error {
	if t.noSolve {
		if !t.load(m) {
			return ErrNotSolved
		}
		return nil
	}
	select {
	case t.busy <- struct{}{}:
		defer func() { <-t.busy }()
	case <-ctx.Done():
		return ctx.Err()
	}
	missing := t.appendMissing(ctx, nil, m)
	if len(missing) == 0 {
		return nil
	}
	progress := Progress{Total: len(missing)}
	defer func() { t.report(Progress{Done: progress.Done, Total: progress.Total}) }()
	for _, m := range missing {
		progress.Ending = m.String()
		t.report(progress)
		table, err := retrograde.Solve(ctx, m, t.tables)
		if err != nil {
			return err
		}
		t.tables.Add(table)
		t.save(table)
		progress.Done++
	}
	return nil
}

// appendMissing loads what it can of an ending and of those it needs, and appends
// the rest in the order in which to solve them.
func (t *Tablebase) appendMissing(ctx context.Context, missing []retrograde.Material, m retrograde.Material) []retrograde.Material {
	if m.Len() < 2 {
		t.tables.Add(retrograde.Small().Table(m))
		return missing
	}
	if t.tables.Table(m) != nil || slices.Contains(missing, m) || ctx.Err() == nil && t.load(m) {
		return missing
	}
	for _, next := range m.Successors() {
		missing = t.appendMissing(ctx, missing, next)
	}
	return append(missing, m)
}

func (t *Tablebase) report(p Progress) {
	if t.progress != nil {
		t.progress(p)
	}
}
