package guessing

import (
	"errors"
	"fmt"
	"slices"

	"example.com/game/pkg/internal/codec"
)

// Series is a game between two players, 0 and 1, who take turns at hiding a
// secret; player 0 hides the first. The guesser of each round earns its
// [Round.Points], and the higher total wins.
type Series[C, A comparable] struct {
	Length   int            // the rounds to play; even, so that both guess as often
	Rounds   []*Round[C, A] // the rounds begun
	Resigned [2]bool        // a player who gives the series up loses it
}

// Validate says why the series cannot be played, or returns nil.
func (s Series[C, A]) Validate() error {
	if s.Length < 2 || s.Length%2 != 0 {
		return fmt.Errorf("length is %d: want an even number of rounds, at least 2", s.Length)
	}
	if len(s.Rounds) > s.Length {
		return &RangeError{Name: "rounds", Value: len(s.Rounds), Max: s.Length}
	}
	if slices.Contains(s.Rounds, nil) {
		return ErrNoRound
	}
	if s.Current() < len(s.Rounds)-1 {
		return errors.New("a round cannot begin before the previous one is over")
	}
	return nil
}

// Begin adds the next round, once the previous one is over.
func (s *Series[C, A]) Begin(round *Round[C, A]) error {
	if s.Over() {
		return ErrOver
	}
	longer := Series[C, A]{Length: s.Length, Rounds: append(slices.Clip(s.Rounds), round)}
	if err := longer.Validate(); err != nil {
		return err
	}
	*s = longer
	return nil
}

// Current returns the index of the round in play or, if that is len(s.Rounds),
// of the one that awaits its secret. It is s.Length after the last round.
func (s Series[C, A]) Current() int {
	if i := slices.IndexFunc(s.Rounds, func(r *Round[C, A]) bool { return r.Status() == Playing }); i >= 0 {
		return i
	}
	return len(s.Rounds)
}

// Over reports whether every round is played, or a player has resigned.
func (s Series[C, A]) Over() bool { return s.Current() >= s.Length || s.Resigned != [2]bool{} }

// Roles returns the player who hides the secret of a round and the one who guesses.
func (Series[C, A]) Roles(round int) (hider, guesser int) { return round % 2, 1 - round%2 }

// Points returns a player's total so far.
func (s Series[C, A]) Points(player int) int { return s.sum(player, (*Round[C, A]).Points) }

// Attempts returns how many guesses a player has made so far.
func (s Series[C, A]) Attempts(player int) int { return s.sum(player, (*Round[C, A]).Played) }

func (s Series[C, A]) sum(player int, count func(*Round[C, A]) int) (total int) {
	for i, round := range s.Rounds {
		if _, guesser := s.Roles(i); guesser == player {
			total += count(round)
		}
	}
	return total
}

// Outcome says how the series stands for a player.
func (s Series[C, A]) Outcome(player int) Outcome {
	switch lead := s.Points(player) - s.Points(1-player); {
	case !s.Over() || player < 0 || player > 1:
		return Undecided
	case s.Resigned[player]:
		return Lost
	case s.Resigned[1-player]:
		return Won
	case lead > 0:
		return Won
	case lead < 0:
		return Lost
	}
	return Drawn
}

// String returns the score, such as "7-4 after 2 of 4 rounds".
func (s Series[C, A]) String() string {
	return fmt.Sprintf("%d-%d after %d of %d rounds", s.Points(0), s.Points(1), s.Current(), s.Length)
}

// UnmarshalJSON restores a series whose code type is a [RulesUnmarshaler].
func (s *Series[C, A]) UnmarshalJSON(data []byte) error {
	if codec.IsNull(data) {
		return nil
	}
	type fields Series[C, A]
	var saved fields
	if err := codec.UnmarshalChecked(data, &saved, func(f fields) error { return Series[C, A](f).Validate() }); err != nil {
		return err
	}
	*s = Series[C, A](saved)
	return nil
}
