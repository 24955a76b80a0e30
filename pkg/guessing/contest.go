package guessing

import (
	"encoding/json"
	"fmt"

	"example.com/game/pkg/internal/codec"
)

// Outcome is how a game stands for a player.
type Outcome int

// The outcomes.
const (
	Undecided Outcome = iota
	Won
	Lost
	Drawn
)

var outcomes = codec.Enum[Outcome]{Kind: "outcome", Names: []string{"undecided", "won", "lost", "drawn"}}

// String returns "undecided", "won", "lost" or "drawn".
func (o Outcome) String() string { return outcomes.Name(o) }

// MarshalText returns the outcome's name.
func (o Outcome) MarshalText() ([]byte, error) { return outcomes.MarshalName(o) }

// UnmarshalText reads an outcome's name.
func (o *Outcome) UnmarshalText(text []byte) error { return outcomes.UnmarshalName(text, o) }

// Contest is a game between a player and the computer, seen by the player. With
// only one round the player is a challenger or a defender; with both it is a
// [Duel] in which the player starts.
type Contest[C, A comparable] struct {
	Player   *Round[C, A] // the player guesses the computer's secret
	Computer *Round[C, A] // the computer guesses the player's secret
	Resigned bool         // the player gave up
}

// Next returns the round whose turn it is, or nil if there is none.
func (c Contest[C, A]) Next() *Round[C, A] {
	switch round := c.scored(); {
	case c.Resigned || round == nil:
		return nil
	case c.Player != nil && c.Computer != nil:
		return Duel[C, A]{c.Player, c.Computer}.Next()
	case round.Status() == Playing:
		return round
	}
	return nil
}

// Outcome says who won. A defender wins when the computer runs out of attempts.
func (c Contest[C, A]) Outcome() Outcome {
	switch {
	case c.Resigned:
		return Lost
	case c.scored() == nil || c.Next() != nil:
		return Undecided
	case c.Player != nil && c.Computer != nil:
		winner := Duel[C, A]{c.Player, c.Computer}.Winner()
		return map[*Round[C, A]]Outcome{c.Player: Won, c.Computer: Lost, nil: Drawn}[winner]
	case (c.scored().Status() == Found) == (c.Player != nil):
		return Won
	}
	return Lost
}

// Attempts returns the attempts that the player used or, for a defender, those
// that the computer used.
func (c Contest[C, A]) Attempts() int {
	if c.scored() == nil {
		return 0
	}
	return c.scored().Played()
}

// Points returns the player's [Round.Points] or, for a defender, 1 for each
// attempt that the computer used. A player who resigns earns nothing.
func (c Contest[C, A]) Points() int {
	switch {
	case c.Resigned:
		return 0
	case c.Player != nil:
		return c.Player.Points()
	}
	return c.Attempts()
}

// scored returns the round that gives the attempts and the points.
func (c Contest[C, A]) scored() *Round[C, A] {
	if c.Player != nil {
		return c.Player
	}
	return c.Computer
}

// String returns the result so far, such as "won: attempts 4, points 7".
func (c Contest[C, A]) String() string {
	return fmt.Sprintf("%v: attempts %d, points %d", c.Outcome(), c.Attempts(), c.Points())
}

// UnmarshalJSON restores the rounds, as [Round.UnmarshalJSON] does.
func (c *Contest[C, A]) UnmarshalJSON(data []byte) error {
	type fields Contest[C, A]
	saved := fields{c.Player.clone(), c.Computer.clone(), c.Resigned}
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	*c = Contest[C, A](saved)
	return nil
}
