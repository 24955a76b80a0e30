package mate

import (
	"context"
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

const (
	// longest is more moves than any proof will have the time for.
	longest = 100
	// pollEvery is the number of positions between two looks at the context.
	pollEvery = 1024
)

// A prover searches every move to a fixed depth. Once stopped, it finds no mate.
type prover struct {
	ctx     context.Context
	nodes   int
	stopped bool
	table   []entry
	killers [longest + 1]core.Move // the last defence that worked, by moves left
}

// An entry holds what is proved of a position with the attacker to move.
type entry struct {
	key      uint64
	move     core.Move // that mates
	mateIn   uint8     // at most; 0 if no mate is known
	noMateIn uint8
}

func newProver(ctx context.Context, moves int) *prover {
	return &prover{ctx: ctx, table: make([]entry, 1<<(4*min(max(moves, 1), 5)))}
}

// distance returns the fewest moves in which the side to move mates, or 0 if it
// needs more than so many.
func (p *prover) distance(pos *core.Position, moves int) int {
	for n := 1; n <= min(moves, longest); n++ {
		if p.key(pos, n) != core.NoMove {
			return n
		}
	}
	return 0
}

// defend returns the move that puts the mate off longest, and the [prover.distance] after it.
func (p *prover) defend(pos *core.Position, moves int) (best core.Move, left int) {
	var list core.MoveList
	for _, m := range capturesFirst(pos, &list) {
		after := *pos
		after.Play(m)
		switch n := p.distance(&after, moves); {
		case n == 0:
			return m, 0
		case n > left:
			best, left = m, n
		}
	}
	return best, left
}

// key returns a move that mates within so many moves, or NoMove.
func (p *prover) key(pos *core.Position, moves int) core.Move {
	if p.nodes++; p.nodes%pollEvery == 0 && p.ctx.Err() != nil {
		p.stopped = true
	}
	slot := &p.table[pos.Key()&uint64(len(p.table)-1)]
	known := *slot
	if known.key != pos.Key() {
		known = entry{key: pos.Key()}
	}
	switch {
	case p.stopped, moves <= int(known.noMateIn):
		return core.NoMove
	case known.mateIn != 0 && moves >= int(known.mateIn):
		return known.move
	}
	m := p.attack(pos, moves)
	if m == core.NoMove {
		known.noMateIn = uint8(moves)
	} else {
		known.move, known.mateIn = m, uint8(moves)
	}
	*slot = known
	return m
}

// attack tries the checks, then the other moves, which cannot mate at once.
func (p *prover) attack(pos *core.Position, moves int) core.Move {
	var list core.MoveList
	others := list.Moves[:0]
	for _, m := range capturesFirst(pos, &list) {
		after := *pos
		if after.Play(m); after.Checkers() == 0 {
			others = append(others, m)
		} else if p.loses(&after, moves-1) {
			return m
		}
	}
	if moves == 1 {
		return core.NoMove
	}
	for _, m := range others {
		after := *pos
		if after.Play(m); p.loses(&after, moves-1) {
			return m
		}
	}
	return core.NoMove
}

// loses reports whether the side to move is mated, or will be within so many moves.
func (p *prover) loses(pos *core.Position, moves int) bool {
	if moves == 0 {
		return pos.Checkers() != 0 && pos.CountMoves() == 0
	}
	var list core.MoveList
	defences := capturesFirst(pos, &list)
	if len(defences) == 0 {
		return pos.Checkers() != 0
	}
	if i := slices.Index(defences, p.killers[moves]); i > 0 {
		defences[0], defences[i] = defences[i], defences[0]
	}
	for _, m := range defences {
		after := *pos
		if after.Play(m); p.key(&after, moves) == core.NoMove {
			p.killers[moves] = m
			return false
		}
	}
	return true
}

func capturesFirst(pos *core.Position, list *core.MoveList) []core.Move {
	pos.Generate(list, core.Noisy)
	pos.Generate(list, core.Quiet)
	return list.Slice()
}
