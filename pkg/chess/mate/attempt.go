package mate

import (
	"context"
	"errors"
	"slices"

	"example.com/game/pkg/chess"
)

// An Attempt is a solver's try at "mate within N", played out against the best defence.
type Attempt struct {
	position chess.Position
	left     int
	line     []chess.Move
	solved   bool
}

// ErrOver refuses a move in an attempt that is over.
var ErrOver = errors.New("mate: the attempt is over")

// NewAttempt starts an attempt in which the side to move has so many moves to mate.
func NewAttempt(pos chess.Position, moves int) *Attempt { return &Attempt{position: pos, left: moves} }

// Position returns the position after the moves played.
func (a *Attempt) Position() chess.Position { return a.position }

// Line returns the moves of both sides.
func (a *Attempt) Line() []chess.Move { return slices.Clone(a.line) }

// Left returns how many moves the solver still has.
func (a *Attempt) Left() int { return a.left }

// Solved reports whether the solver has mated.
func (a *Attempt) Solved() bool { return a.solved }

// Over reports whether the solver has mated, or has no move left to play.
func (a *Attempt) Over() bool { return a.left <= 0 || len(a.position.LegalMoves()) == 0 }

// Reply returns the best defence to a move, without playing either. It is the zero
// Move after a mate or a stalemate.
func (a *Attempt) Reply(ctx context.Context, move chess.Move) (chess.Move, error) {
	after, err := a.position.Play(move)
	if err != nil {
		return chess.Move{}, err
	}
	defence, err := Defend(ctx, after, a.left-1)
	return defence.Move, err
}

// Play plays a move and the reply that [Attempt.Reply] gave to it, so that a saved
// attempt is replayed with no search. After an error nothing has changed.
func (a *Attempt) Play(move, reply chess.Move) error {
	if a.Over() {
		return ErrOver
	}
	after, err := a.position.Play(move)
	if err != nil {
		return err
	}
	if len(after.LegalMoves()) == 0 {
		a.position, a.left, a.line, a.solved = after, a.left-1, append(a.line, move), after.InCheck()
		return nil
	}
	if after, err = after.Play(reply); err == nil {
		a.position, a.left, a.line = after, a.left-1, append(a.line, move, reply)
	}
	return err
}
