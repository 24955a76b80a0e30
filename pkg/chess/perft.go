package chess

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"example.com/game/pkg/chess/internal/core"
)

// MaxPerftDepth is far beyond what a computer can finish.
const MaxPerftDepth = 32

// ErrPerftDepth refuses a depth that is negative or above MaxPerftDepth.
var ErrPerftDepth = errors.New("chess: the perft depth is not from 0 to 32")

// PerftOptions speeds up a count. The zero value is one thread and no table.
type PerftOptions struct {
	Threads int
	Hash    bool // count each position once, with a table of 32 MB a thread
}

// PerftBranch is the share of a count that starts with one move.
type PerftBranch struct {
	Move  Move
	Nodes uint64
}

// String returns the branch as engines print it, such as "e2e4: 20".
func (b PerftBranch) String() string { return fmt.Sprintf("%v: %d", b.Move, b.Nodes) }

// Perft counts the sequences of legal moves of a given length, in all and by
// first move. It is the usual test of a move generator. It stops with the
// context's error when that is cancelled.
func (p Position) Perft(ctx context.Context, depth int, options PerftOptions) (nodes uint64, branches []PerftBranch, err error) {
	switch {
	case depth < 0 || depth > MaxPerftDepth:
		return 0, nil, ErrPerftDepth
	case depth == 0:
		return 1, nil, nil
	}
	for _, m := range p.LegalMoves() {
		branches = append(branches, PerftBranch{Move: m})
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(max(1, options.Threads), len(branches)) {
		workers.Go(func() {
			counter := core.NewCounter(ctx, options.Hash)
			for i := int(taken.Add(1)); i <= len(branches); i = int(taken.Add(1)) {
				next := p
				next.core().Play(branches[i-1].Move.pack())
				branches[i-1].Nodes = counter.Count(next.core(), depth-1)
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return 0, nil, err
	}
	for _, b := range branches {
		nodes += b.Nodes
	}
	return nodes, branches, nil
}
