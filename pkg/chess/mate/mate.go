// Package mate proves or refutes "mate within N moves", as a chess problem asks.
//
// It tries every move, so its answers are exact where an engine's are only
// likely. As in problems, repetitions and the fifty-move rule are left out.
//
// Each further move costs ten to thirty times as much: on a full board a mate in
// three takes milliseconds, and refuting a mate in five some seconds. Every
// function stops when its context is done, and returns the context's error.
package mate

import (
	"context"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/board"
	"example.com/game/pkg/chess/internal/core"
)

// Find returns the quickest mate that the side to move can force within so many
// moves, against the longest defence. A mate in N has 2N-1 half-moves. The line
// is nil if there is no such mate.
func Find(ctx context.Context, pos chess.Position, moves int) ([]chess.Move, error) {
	p, now := newProver(ctx, moves), core.Position(pos)
	var line []chess.Move
	for left := p.distance(&now, moves); left > 0; {
		attack := p.key(&now, left)
		line = append(line, board.Unpack(attack))
		now.Play(attack)
		var defence core.Move
		if defence, left = p.defend(&now, left-1); defence != core.NoMove {
			line = append(line, board.Unpack(defence))
			now.Play(defence)
		}
	}
	return unlessDone(ctx, line)
}

// Keys returns every move with which the side to move forces mate within so many
// moves, this one included. A correct problem has exactly one.
func Keys(ctx context.Context, pos chess.Position, moves int) ([]chess.Move, error) {
	p := newProver(ctx, moves)
	var keys []chess.Move
	for _, m := range pos.LegalMoves() {
		if after, _ := pos.Play(m); moves > 0 && p.loses((*core.Position)(&after), min(moves, longest)-1) {
			keys = append(keys, m)
		}
	}
	return unlessDone(ctx, keys)
}

// A Defence is the most stubborn answer to a threat of mate.
type Defence struct {
	// Move is the zero Move if the side is already mated or stalemated.
	Move chess.Move
	// Escapes is true if the opponent cannot mate in time.
	Escapes bool
	// MateIn is how many moves the opponent still needs, unless the side escapes.
	MateIn int
}

// Defend returns the best defence of the side to move, whose opponent has so
// many moves left to mate: one that escapes, or else one that lasts longest.
// After the first move of a mate in three, the opponent has two.
func Defend(ctx context.Context, pos chess.Position, moves int) (Defence, error) {
	m, left := newProver(ctx, moves).defend((*core.Position)(&pos), moves)
	if m == core.NoMove {
		return unlessDone(ctx, Defence{Escapes: !pos.InCheck()})
	}
	return unlessDone(ctx, Defence{Move: board.Unpack(m), Escapes: left == 0, MateIn: left})
}

// unlessDone drops the answer of a proof that may have been cut short.
func unlessDone[T any](ctx context.Context, answer T) (none T, err error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	return answer, nil
}
