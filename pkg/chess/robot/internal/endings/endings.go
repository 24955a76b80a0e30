// Package endings solves the chess endings of three pieces.
//
// It works back from the mates (retrograde analysis), with White as the strong
// side. For each square of White's king and piece, one bitboard holds all the
// squares of Black's king, so 64 positions are solved at a time and the whole
// takes some twenty milliseconds.
package endings

import (
	"sync"

	"example.com/game/pkg/chess/internal/core"
)

// Probe returns in how many plies the side with a piece mates against the best
// defence; wins is false for a draw. The position must have three pieces.
// Castling and the fifty-move rule are left out.
func Probe(pos *core.Position) (plies int, wins bool) {
	square := (pos.Occupied() &^ pos.ByRole(core.King)).First()
	strong := pos.PieceAt(square).Color()
	t := tables()[pos.PieceAt(square).Role()]
	if t == nil {
		return 0, false
	}
	flip := 56 * core.Square(strong)
	entry := t[pos.Turn()^strong][pos.King(strong)^flip][square^flip][pos.King(strong.Other())^flip]
	return int(entry) - 1, entry != 0
}

// Prepare solves the endings now, which the first Probe would otherwise do.
func Prepare() { tables() }

// A table holds one more than the plies to mate, or 0 for a draw. It goes by
// side to move, then by the squares of White's king, its piece and Black's king.
type table [2][64][64][64]uint8

// tables go by role. A lone bishop or knight has none, as it cannot mate.
var tables = sync.OnceValue(solve)

func solve() (solved [core.King]*table) {
	queen, rook, pawn := newSolver(core.Queen), newSolver(core.Rook), newSolver(core.Pawn)
	for plies := uint8(0); queen.growing || rook.growing || pawn.growing; plies += 2 {
		queen.advance(plies)
		rook.advance(plies)
		for king := range 64 {
			for square := 56; square < 64; square++ { // a pawn there has promoted
				pawn.lost[king][square] = queen.lost[king][square] | rook.lost[king][square]
			}
		}
		pawn.growing = true
		pawn.advance(plies)
	}
	return [...]*table{core.Pawn: pawn.table, core.Rook: rook.table, core.Queen: queen.table}
}

// A solver holds the squares of Black's king that are known to lose.
type solver struct {
	role    core.Role
	table   *table
	lost    [64][64]core.Bitboard // with Black to move
	won     [64][64]core.Bitboard // with White to move
	growing bool
}

func newSolver(role core.Role) *solver { return &solver{role: role, table: new(table), growing: true} }

// advance finds the losses in so many plies, and then the wins in one more.
func (s *solver) advance(plies uint8) {
	if !s.growing {
		return
	}
	s.growing = false
	for king, piece := range s.placements {
		s.note(&s.lost[king][piece], s.losses(king, piece), &s.table[core.Black][king][piece], plies)
	}
	for king, piece := range s.placements {
		s.note(&s.won[king][piece], s.wins(king, piece), &s.table[core.White][king][piece], plies+1)
	}
}

// placements yields the squares where White's king and piece can stand.
func (s *solver) placements(yield func(king, piece core.Square) bool) {
	for king := range core.NoSquare {
		for piece := range core.NoSquare {
			if piece != king && (s.role != core.Pawn || piece.Rank()%7 != 0) && !yield(king, piece) {
				return
			}
		}
	}
}

func (s *solver) note(known *core.Bitboard, found core.Bitboard, entries *[64]uint8, plies uint8) {
	for b := found &^ *known; b != 0; b &= b - 1 {
		entries[b.First()&63], s.growing = plies+1, true
	}
	*known |= found
}

// losses returns where Black is mated, or has only moves that are known to lose.
func (s *solver) losses(king, piece core.Square) core.Bitboard {
	checks, safe := s.attacks(king, piece), ^(core.KingAttacks(king) | king.Bit())
	steps := safe &^ checks
	return safe &^ piece.Bit() & (checks | around(steps)) &^ around(steps&^s.won[king][piece])
}

// wins returns where Black stands if White has a move to a known loss.
func (s *solver) wins(king, piece core.Square) (wins core.Bitboard) {
	for b := core.KingAttacks(king) &^ piece.Bit(); b != 0; b &= b - 1 {
		wins |= s.lost[b.First()&63][piece]
	}
	checks := s.attacks(king, piece)
	if s.role != core.Pawn {
		for b := checks &^ king.Bit(); b != 0; b &= b - 1 {
			wins |= s.lost[king][b.First()&63]
		}
	} else if step := piece + 8; step != king {
		wins |= s.lost[king][step]
		if piece.Rank() == 1 {
			wins |= s.lost[king][step+8] &^ step.Bit()
		}
	}
	return wins &^ (checks | core.KingAttacks(king) | king.Bit() | piece.Bit())
}

func (s *solver) attacks(king, piece core.Square) core.Bitboard {
	if s.role == core.Pawn {
		return core.PawnAttacks(core.White, piece)
	}
	return core.Attacks(s.role, piece, king.Bit())
}

// around returns the squares a king's step from any of b.
func around(b core.Bitboard) core.Bitboard {
	beside := b&^core.FileA>>1 | b&^core.FileH<<1
	return beside | (b|beside)<<8 | (b|beside)>>8
}
