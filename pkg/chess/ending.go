package chess

import (
	"errors"

	"example.com/game/pkg/chess/internal/core"
)

var (
	// ErrGameOver refuses to end a game that has already ended.
	ErrGameOver = errors.New("chess: the game is over")
	// ErrNoDrawToClaim refuses a claim that the rules do not support.
	ErrNoDrawToClaim = errors.New("chess: a claim needs a third repetition, or fifty moves without a capture or a pawn move")
)

type outcome struct {
	state  State
	ending Ending
}

// State returns where the game stands.
func (g *Game) State() State { return g.outcome().state }

// Ending returns why the game ended, or NotEnded.
func (g *Game) Ending() Ending { return g.outcome().ending }

func (g *Game) outcome() outcome {
	if g.declared.ending != NotEnded {
		return g.declared
	}
	p := g.after(g.played)
	switch stuck := p.core().CountMoves() == 0; {
	case stuck && p.InCheck():
		return outcome{victoryOf(p.Turn().Other()), ByCheckmate}
	case stuck:
		return outcome{Stalemate, ByStalemate}
	case p.core().InsufficientMaterial():
		return outcome{Draw, ByInsufficientMaterial}
	case g.repetitions() >= 5:
		return outcome{Draw, ByFivefoldRepetition}
	case p.HalfmoveClock() >= 150:
		return outcome{Draw, BySeventyFiveMoves}
	}
	return outcome{}
}

// repetitions returns how many times the current position has appeared, from 1.
func (g *Game) repetitions() int {
	now, count := g.after(g.played).core(), 1
	for i := g.played - 2; i >= max(0, g.played-now.HalfmoveClock()); i -= 2 {
		if g.after(i).core().Repeats(now) {
			count++
		}
	}
	return count
}

// ClaimableDraw returns the draw that either player may claim now:
// ByThreefoldRepetition, ByFiftyMoves or NotEnded.
func (g *Game) ClaimableDraw() Ending {
	switch {
	case g.State() != Ongoing:
		return NotEnded
	case g.repetitions() >= 3:
		return ByThreefoldRepetition
	case g.Position().HalfmoveClock() >= 100:
		return ByFiftyMoves
	}
	return NotEnded
}

// ClaimDraw ends the game by the draw that can be claimed.
func (g *Game) ClaimDraw() error {
	ending := g.ClaimableDraw()
	if ending == NotEnded && g.State() == Ongoing {
		return ErrNoDrawToClaim
	}
	return g.declare(Draw, ending)
}

// AgreeDraw ends the game in a draw that both players accept.
func (g *Game) AgreeDraw() error { return g.declare(Draw, ByAgreement) }

// Resign ends the game because a side gives up. It loses, unless its opponent has
// too little material to mate (FIDE 5.1.2).
func (g *Game) Resign(loser Color) error { return g.forfeit(loser, ByResignation) }

// Flag ends the game because a side has run out of time. It loses, unless its
// opponent has too little material to mate.
func (g *Game) Flag(late Color) error { return g.forfeit(late, ByTimeout) }

func (g *Game) forfeit(loser Color, ending Ending) error {
	if !g.after(g.played).core().CanMate(core.Color(loser.Other())) {
		return g.declare(Draw, ending)
	}
	return g.declare(victoryOf(loser.Other()), ending)
}

func (g *Game) declare(state State, ending Ending) error {
	if g.State() != Ongoing {
		return ErrGameOver
	}
	g.declared = outcome{state, ending}
	return nil
}
