// Package retrograde solves the chess endings of up to four pieces, by working
// back from the mates.
//
// A position is won in n plies if a move leads to a loss in n-1, and lost in n
// if every move leads to a win in at most n-1. The solver takes n = 0, 1, 2...
// until nothing changes; what is left is drawn. It holds all the squares of
// Black's king in one bitboard, and so settles 64 positions at a time.
//
// Captures and promotions, called conversions, lead to another ending, whose
// table gives their value before the passes start.
package retrograde

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/game/pkg/chess/internal/core"
)

// A solver holds, for each row of its table, sets of squares of Black's king.
// Until a position is decided, the table has the value of its best conversion.
type solver struct {
	*Table
	solved *Set

	undecided []core.Bitboard
	lost      []core.Bitboard
	notWon    []core.Bitboard // legal, and not known to be won
	converts  []core.Bitboard // with a conversion whose mate, if any, is further off than the passes have come
	next      []Value         // the nearest of those mates; Draw if there is none
}

// Solve builds the table of an ending on all cores. Its successors must be in
// the set. The only error is that of ctx.
func Solve(ctx context.Context, m Material, solved *Set) (*Table, error) {
	s := &solver{Table: NewTable(m), solved: solved}
	rows := 2 * s.perSide
	s.undecided, s.lost = make([]core.Bitboard, rows), make([]core.Bitboard, rows)
	s.notWon, s.converts = make([]core.Bitboard, rows), make([]core.Bitboard, rows)
	s.next = make([]Value, rows)

	s.eachRow(ctx, s.start)
	// The last mate that the passes must wait for is that of a conversion, or of
	// a capture en passant.
	last := Mated
	if m[0].Role() == core.Pawn && m[1] == core.MakePiece(core.Black, core.Pawn) {
		last = longestPawnMate + 2
	}
	changed := [2]bool{true, true}
	for v := Mated; ctx.Err() == nil && (changed != [2]bool{} || v <= last || s.awaitsConversion()); v++ {
		before := changed
		changed = s.eachRow(ctx, func(row int) bool {
			// A row can change only if a conversion is due, or if the other side's rows have changed.
			return s.undecided[row] != 0 && (s.next[row] == v || before[oneIf(row < s.perSide)] || v <= last) && s.decide(row, v)
		})
	}
	s.eachRow(ctx, func(row int) bool { return s.set(row, s.undecided[row], Draw) })
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.Table, nil
}

// longestPawnMate is the value of the longest loss against king and pawn.
const longestPawnMate = Mated + 56

// start marks the illegal positions of a row, and looks up its conversions.
func (s *solver) start(row int) bool {
	p := s.placement(row)
	legal := p.legal()
	s.undecided[row], s.notWon[row] = legal, legal
	s.set(row, ^legal, illegal)
	if legal != 0 {
		s.findConversions(row, p)
		s.dueConversions(row, Draw)
	}
	return false
}

// decide finds the positions of a row that have the value v, and reports whether
// there are any. A pass for wins reads only the losses of other rows, and a pass
// for losses only their wins, so rows can be decided at the same time.
func (s *solver) decide(row int, v Value) bool {
	p := s.placement(row)
	var found core.Bitboard
	if s.next[row] == v {
		found = s.dueConversions(row, v)
	}
	if v.Wins() {
		found = s.undecided[row] & (found | s.canReach(row, &p, s.lost, v))
		s.notWon[row] &^= found
	} else if found = s.undecided[row] &^ s.converts[row]; found != 0 {
		found &^= s.canReach(row, &p, s.notWon, v)
		if v == Mated {
			// A king is not in check if the position is also legal with the other side to move.
			p.turn = p.turn.Other()
			stalemates := found & p.legal()
			s.undecided[row] &^= stalemates
			found &^= stalemates
		}
		s.lost[row] |= found
	}
	s.undecided[row] &^= found
	return s.set(row, found, v)
}

// set gives a value to some positions of a row, and reports whether there are any.
func (s *solver) set(row int, kings core.Bitboard, v Value) bool {
	for b := kings; b != 0; b &= b - 1 {
		s.Values[64*row+int(b.First())] = byte(v)
	}
	return kings != 0
}

// eachRow shares the rows out between the cores. It reports, for each side to
// move, whether visit returned true for one of its rows.
func (s *solver) eachRow(ctx context.Context, visit func(row int) bool) [2]bool {
	const batch = 1024
	var (
		taken   atomic.Int64
		changed [2]atomic.Bool
		workers sync.WaitGroup
	)
	rows := 2 * s.perSide
	work := func() {
		var mine [2]bool
		for first := 0; first < rows && ctx.Err() == nil; {
			first = int(taken.Add(batch)) - batch
			for row := first; row < min(first+batch, rows); row++ {
				if visit(row) {
					mine[oneIf(row >= s.perSide)] = true
				}
			}
		}
		for side := range mine {
			changed[side].CompareAndSwap(false, mine[side])
		}
	}
	for range min(runtime.GOMAXPROCS(0), rows/batch) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
	return [2]bool{changed[core.White].Load(), changed[core.Black].Load()}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
