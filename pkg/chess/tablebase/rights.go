package tablebase

import (
	"context"

	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/internal/retrograde"
)

// A prober adds to the tables the positions that they leave out: those with a
// right to castle or to take en passant.
type prober struct {
	*Tablebase
	withRights map[uint64]*node // by key
}

// A node is a position with a right, and where its moves lead.
type node struct {
	value retrograde.Value
	next  []*node
}

func hasRights(pos *core.Position) bool {
	return pos.Castling() != 0 || pos.EnPassant() != core.NoSquare
}

func (p *prober) value(ctx context.Context, pos *core.Position) (retrograde.Value, error) {
	v, err := p.stored(ctx, pos)
	if err != nil || !hasRights(pos) {
		return v, err
	}
	if n := p.withRights[pos.Key()]; n != nil {
		return n.value, nil
	}
	p.withRights = map[uint64]*node{}
	root, err := p.explore(ctx, pos)
	if err != nil {
		return 0, err
	}
	// A right never comes back, so these are at most a few thousand positions.
	// Each pass values them by their best move, until no value changes.
	for changed := true; changed; {
		changed = false
		for _, n := range p.withRights {
			if best := n.best(); best != n.value {
				n.value, changed = best, true
			}
		}
	}
	return root.value, nil
}

// explore returns the node of a position, having visited all that keep a right.
func (p *prober) explore(ctx context.Context, pos *core.Position) (*node, error) {
	if !hasRights(pos) || pos.CountMoves() == 0 {
		v, err := p.stored(ctx, pos)
		return &node{value: v}, err
	}
	if n := p.withRights[pos.Key()]; n != nil {
		return n, nil
	}
	n := new(node)
	p.withRights[pos.Key()] = n
	var moves core.MoveList
	pos.Generate(&moves, core.All)
	for _, m := range moves.Slice() {
		after := *pos
		after.Play(m)
		next, err := p.explore(ctx, &after)
		if err != nil {
			return nil, err
		}
		n.next = append(n.next, next)
	}
	return n, nil
}

func (n *node) best() retrograde.Value {
	best := n.next[0].value.Previous()
	for _, next := range n.next[1:] {
		if v := next.value.Previous(); v.Score() > best.Score() {
			best = v
		}
	}
	return best
}
