package puzzle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/codec"
)

// An Outcome is how well a puzzle went.
type Outcome uint8

// The outcomes, from the best.
const (
	Solved Outcome = iota
	Helped         // with a clue
	Missed         // after a wrong move, or given up
)

var outcomes = codec.Enum[Outcome]{Kind: "outcome", Names: []string{"solved", "helped", "missed"}}

// String returns the outcome's name, such as "solved".
func (o Outcome) String() string { return outcomes.Name(o) }

// MarshalText returns the outcome's name.
func (o Outcome) MarshalText() ([]byte, error) { return outcomes.MarshalName(o) }

// UnmarshalText reads an outcome's name.
func (o *Outcome) UnmarshalText(text []byte) error { return outcomes.UnmarshalName(text, o) }

// ErrOver refuses a move once an attempt is over.
var ErrOver = errors.New("puzzle: the attempt is over")

// An Attempt is a puzzle being played. The zero Attempt is over.
type Attempt struct {
	puzzle  Puzzle
	played  []chess.Move
	outcome Outcome
}

// Start begins an attempt at a puzzle.
func (p Puzzle) Start() *Attempt { return &Attempt{puzzle: p.clone()} }

// Played returns the right moves found so far, with the defence.
func (a *Attempt) Played() []chess.Move { return slices.Clone(a.played) }

// Position returns where the moves played have led.
func (a *Attempt) Position() chess.Position {
	pos := a.puzzle.Position
	for _, m := range a.played {
		pos, _ = pos.Play(m)
	}
	return pos
}

// Over reports whether nothing is left to find.
func (a *Attempt) Over() bool { return len(a.played) >= len(a.puzzle.Moves) || mated(a.Position()) }

// Outcome returns how the attempt has gone so far.
func (a *Attempt) Outcome() Outcome { return a.outcome }

// Right reports whether a move is the solution's next, or any that mates.
func (a *Attempt) Right(m chess.Move) bool {
	after, err := a.Position().Play(m)
	return err == nil && !a.Over() && (m == a.puzzle.Moves[len(a.played)] || mated(after))
}

// Play tries a move. A right one is played and answered; a wrong one misses the
// puzzle, but the solver may try again. An illegal move costs nothing, and its
// error is a [*chess.MoveError].
func (a *Attempt) Play(m chess.Move) (right bool, err error) { return a.play(m, a.Right(m)) }

// PlaySound is [Attempt.Play] for a move that a search has graded good. That is
// enough in a player's own puzzle, where several moves may do.
func (a *Attempt) PlaySound(m chess.Move) (right bool, err error) {
	return a.play(m, a.Right(m) || a.puzzle.Own() && len(a.played)+1 == len(a.puzzle.Moves))
}

func (a *Attempt) play(m chess.Move, right bool) (bool, error) {
	if a.Over() {
		return false, ErrOver
	}
	if err := a.Position().Validate(m); err != nil {
		return false, err
	}
	if !right {
		a.outcome = Missed
		return false, nil
	}
	if a.played = append(a.played, m); !a.Over() {
		a.played = append(a.played, a.puzzle.Moves[len(a.played)])
	}
	return true, nil
}

// Clue returns the square of the piece to move, or NoSquare once the attempt is over.
func (a *Attempt) Clue() chess.Square {
	if a.Over() {
		return chess.NoSquare
	}
	a.outcome = max(a.outcome, Helped)
	return a.puzzle.Moves[len(a.played)].From
}

// GiveUp plays the rest of the solution.
func (a *Attempt) GiveUp() {
	if !a.Over() {
		a.played, a.outcome = slices.Clone(a.puzzle.Moves), Missed
	}
}

// String returns the moves played and the outcome so far.
func (a *Attempt) String() string { return fmt.Sprint(a.played, " ", a.outcome) }

type savedAttempt struct {
	Puzzle  Puzzle       `json:"puzzle"`
	Played  []chess.Move `json:"played"`
	Outcome Outcome      `json:"outcome"`
}

// MarshalJSON saves the attempt.
func (a Attempt) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedAttempt{a.puzzle, a.played, a.outcome})
}

// UnmarshalJSON restores an attempt, by playing its moves again.
func (a *Attempt) UnmarshalJSON(data []byte) error {
	var saved savedAttempt
	if err := json.Unmarshal(data, &saved); err != nil || codec.IsNull(data) {
		return err
	}
	restored := Attempt{puzzle: saved.Puzzle, outcome: saved.Outcome}
	for i := 0; i < len(saved.Played); i += 2 {
		_, _ = restored.PlaySound(saved.Played[i]) // a refusal shows below
	}
	if saved.Puzzle.Moves == nil || !slices.Equal(restored.played, saved.Played) {
		return errors.New("puzzle: an attempt needs a puzzle, and moves that follow its solution")
	}
	*a = restored
	return nil
}
