package guessing_test

import (
	"errors"
	"testing"

	"example.com/game/pkg/guessing"
)

type round = guessing.Round[int, int]

// played returns a round of three attempts at the secret 42, after some guesses.
// The guess 0 resigns.
func played(t *testing.T, guesses ...int) *round {
	t.Helper()
	r, err := guessing.NewRound(number{}, 3, 42)
	for _, guess := range guesses {
		if guess == 0 {
			r.Resign()
		} else if err == nil {
			_, err = r.Guess(guess)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestRoundStatus(t *testing.T) {
	for _, c := range []struct {
		guesses []int
		want    guessing.Status
	}{
		{nil, guessing.Playing}, {[]int{1, 2}, guessing.Playing},
		{[]int{1, 2, 42}, guessing.Found}, {[]int{42, 0}, guessing.Found},
		{[]int{1, 2, 3}, guessing.Failed}, {[]int{1, 0}, guessing.Failed},
	} {
		r := played(t, c.guesses...)
		if got := r.Status(); got != c.want {
			t.Errorf("after %v: status %v, want %v", c.guesses, got, c.want)
		}
		if _, err := r.Guess(7); errors.Is(err, guessing.ErrOver) != (c.want != guessing.Playing) {
			t.Errorf("after %v: one more guess gives %v", c.guesses, err)
		}
	}
}

func TestRefusedMovesCostNothing(t *testing.T) {
	r := played(t, 10)
	if _, err := r.Guess(101); err == nil {
		t.Error("a guess out of range was accepted")
	}
	if wrong, ok := errors.AsType[*guessing.WrongAnswerError[int]](r.Record(50, 1)); !ok || wrong.Want != -1 {
		t.Errorf("a wrong answer gave %v", wrong)
	}
	if r.Played() != 1 || r.Left() != 2 {
		t.Errorf("played %d, left %d", r.Played(), r.Left())
	}
}

func TestOpenRound(t *testing.T) {
	r, _ := guessing.NewOpenRound(number{}, 3)
	if _, err := r.Guess(50); !errors.Is(err, guessing.ErrNoSecret) {
		t.Errorf("Guess gave %v", err)
	}
	if _, err := r.Undo(); !errors.Is(err, guessing.ErrNothingToUndo) {
		t.Errorf("Undo gave %v", err)
	}
	if err := r.Record(50, 1); err != nil {
		t.Fatal(err)
	}
	if _, ok := errors.AsType[*guessing.ContradictionError](r.Record(51, -1)); !ok || r.Played() != 1 {
		t.Error("a contradiction was accepted")
	}
	if turn, err := r.Undo(); err != nil || turn.Guess != 50 || r.Record(51, -1) != nil {
		t.Errorf("after Undo (%v, %v) the answer is still refused", turn, err)
	}
}

func TestBadRoundsAreRefused(t *testing.T) {
	if _, err := guessing.NewRound(number{}, 0, 42); err == nil {
		t.Error("no attempts")
	}
	if _, err := guessing.NewRound(number{}, 3, 0); err == nil {
		t.Error("a secret out of range")
	}
}

func TestDuel(t *testing.T) {
	for _, c := range []struct {
		first, second []int
		next, winner  string
	}{
		{nil, nil, "first", ""},
		{[]int{1}, nil, "second", ""},
		{[]int{1, 2}, nil, "second", ""}, // the second side took an answer back
		{[]int{1, 2, 3}, []int{1, 2}, "second", ""},
		{[]int{42}, nil, "", "first"},
		{[]int{1, 2, 3}, []int{1, 2, 42}, "", "second"},
		{[]int{1, 2, 3}, []int{1, 2, 3}, "", ""},
		{[]int{0}, nil, "", "second"},
		{[]int{1}, []int{0}, "", "first"},
	} {
		d := guessing.Duel[int, int]{First: played(t, c.first...), Second: played(t, c.second...)}
		name := map[*round]string{d.First: "first", d.Second: "second"}
		if next, winner := name[d.Next()], name[d.Winner()]; next != c.next || winner != c.winner {
			t.Errorf("%v against %v: next %q, winner %q", c.first, c.second, next, winner)
		}
	}
}
