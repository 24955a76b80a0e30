package guessing

import (
	"encoding/json"
	"fmt"
)

// Duel is two rounds played in turn, First first. The first to find its secret
// wins, a side that resigns loses, and if both run out of attempts it is a draw.
type Duel[C, A comparable] struct {
	First, Second *Round[C, A]
}

// Next returns the round whose turn it is, or nil when the duel is over.
func (d Duel[C, A]) Next() *Round[C, A] {
	firstPlays, secondPlays := d.First.Status() == Playing, d.Second.Status() == Playing
	switch {
	case d.Winner() != nil:
		return nil
	case secondPlays && (!firstPlays || d.Second.Played() < d.First.Played()):
		return d.Second
	case firstPlays:
		return d.First
	}
	return nil
}

// Winner returns the round that won, or nil for a draw or an unfinished duel.
func (d Duel[C, A]) Winner() *Round[C, A] {
	switch {
	case d.First.Status() == Found:
		return d.First
	case d.Second.Status() == Found, d.First.resigned:
		return d.Second
	case d.Second.resigned:
		return d.First
	}
	return nil
}

// String returns the state of both rounds.
func (d Duel[C, A]) String() string { return fmt.Sprintf("%v against %v", d.First, d.Second) }

// UnmarshalJSON restores both rounds, as [Round.UnmarshalJSON] does.
func (d *Duel[C, A]) UnmarshalJSON(data []byte) error {
	saved := struct{ First, Second *Round[C, A] }{d.First.clone(), d.Second.clone()}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if (saved.First == nil) != (saved.Second == nil) {
		return fmt.Errorf("a duel needs First and Second: %w", ErrNoRound)
	}
	*d = saved
	return nil
}
