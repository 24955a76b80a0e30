package core

import "context"

// Perft counts the sequences of legal moves of a given length.
func (p *Position) Perft(depth int) uint64 {
	switch {
	case depth <= 0:
		return 1
	case depth == 1:
		return uint64(p.CountMoves())
	}
	var list MoveList
	p.Generate(&list, All)
	var nodes uint64
	var next Position // declared in the loop, it would escape to the heap
	for _, m := range list.Slice() {
		next = *p
		next.Play(m)
		if depth == 2 {
			nodes += uint64(next.CountMoves())
		} else {
			nodes += next.Perft(depth - 1)
		}
	}
	return nodes
}

// Counter runs a long Perft: it can be cancelled, and can remember its counts.
type Counter struct {
	done  <-chan struct{}
	table []counted // empty, or a power of two
}

type counted struct{ key, nodes uint64 }

// NewCounter returns a counter for one goroutine.
func NewCounter(ctx context.Context, hash bool) *Counter {
	c := &Counter{done: ctx.Done()}
	if hash {
		c.table = make([]counted, 1<<21)
	}
	return c
}

// Count returns p.Perft(depth), or less once the context is cancelled.
func (c *Counter) Count(p *Position, depth int) uint64 {
	if c.table == nil || depth < 2 {
		return c.expand(p, depth)
	}
	key := p.key + uint64(depth)*0x9e3779b97f4a7c15
	slot := &c.table[key&uint64(len(c.table)-1)]
	if slot.key != key {
		*slot = counted{key, c.expand(p, depth)}
	}
	return slot.nodes
}

func (c *Counter) expand(p *Position, depth int) (nodes uint64) {
	if depth <= 2 {
		return p.Perft(depth)
	}
	select {
	case <-c.done:
		return 0
	default:
	}
	var list MoveList
	p.Generate(&list, All)
	var next Position // declared in the loop, it would escape to the heap
	for _, m := range list.Slice() {
		next = *p
		next.Play(m)
		nodes += c.Count(&next, depth-1)
	}
	return nodes
}
