package guessing_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/game/pkg/guessing"
)

func TestContest(t *testing.T) {
	side := func(guesses []int) *round {
		if guesses == nil {
			return nil
		}
		return played(t, guesses...)
	}
	for name, c := range map[string]struct {
		player, computer []int
		resigned         bool
		want             string
	}{
		"no round":            {nil, nil, false, "undecided: attempts 0, points 0"},
		"challenger playing":  {[]int{1}, nil, false, "undecided: attempts 1, points 0"},
		"challenger at once":  {[]int{42}, nil, false, "won: attempts 1, points 3"},
		"challenger at last":  {[]int{1, 2, 42}, nil, false, "won: attempts 3, points 1"},
		"challenger fails":    {[]int{1, 2, 3}, nil, false, "lost: attempts 3, points 0"},
		"defender holds out":  {nil, []int{1, 2, 3}, false, "won: attempts 3, points 3"},
		"defender is found":   {nil, []int{1, 42}, false, "lost: attempts 2, points 2"},
		"defender resigns":    {nil, []int{1, 2}, true, "lost: attempts 2, points 0"},
		"resigns before play": {nil, nil, true, "lost: attempts 0, points 0"},
		"duel won":            {[]int{1, 42}, []int{1}, false, "won: attempts 2, points 2"},
		"duel lost":           {[]int{1}, []int{42}, false, "lost: attempts 1, points 0"},
		"duel drawn":          {[]int{1, 2, 3}, []int{1, 2, 3}, false, "drawn: attempts 3, points 0"},
	} {
		contest := guessing.Contest[int, int]{Player: side(c.player), Computer: side(c.computer), Resigned: c.resigned}
		if got := contest.String(); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestADuelGoesOnWhenOneSideHasFewerAttempts(t *testing.T) {
	contest := guessing.Contest[int, int]{Player: played(t, 1, 2), Computer: must(guessing.NewRound(number{}, 1, 42))}
	must(contest.Next().Guess(1))
	if contest.Computer.Status() != guessing.Failed || contest.Next() != contest.Player {
		t.Fatalf("after the computer's only attempt: %v", contest)
	}
	if must(contest.Next().Guess(42)); contest.Outcome() != guessing.Won {
		t.Errorf("got %v", contest)
	}
}

func TestSeries(t *testing.T) {
	series := guessing.Series[int, int]{Length: 4}
	for i, c := range []struct {
		guesses []int
		want    string
	}{
		{[]int{42}, "0-3 after 1 of 4 rounds"}, {[]int{1, 42}, "2-3 after 2 of 4 rounds"},
		{[]int{1, 0}, "2-3 after 3 of 4 rounds"}, {[]int{1, 42}, "4-3 after 4 of 4 rounds"},
	} {
		if hider, guesser := series.Roles(series.Current()); hider != i%2 || guesser == hider || series.Outcome(0) != guessing.Undecided {
			t.Errorf("round %d: %d hides, %d guesses, outcome %v", i, hider, guesser, series.Outcome(0))
		}
		if err := series.Begin(played(t, c.guesses...)); err != nil || series.String() != c.want {
			t.Errorf("%v, %v, want %s", series, err, c.want)
		}
	}
	if series.Outcome(0) != guessing.Won || series.Outcome(1) != guessing.Lost || series.Attempts(0) != 4 || series.Attempts(1) != 2 {
		t.Errorf("%v and %v, in %d and %d attempts", series.Outcome(0), series.Outcome(1), series.Attempts(0), series.Attempts(1))
	}
	if err := series.Begin(played(t)); !errors.Is(err, guessing.ErrOver) {
		t.Errorf("a fifth round gave %v", err)
	}
}

func TestASeriesIsDrawnResignedOrRefused(t *testing.T) {
	type series = guessing.Series[int, int]
	if level := (series{Length: 2, Rounds: []*round{played(t, 42), played(t, 42)}}); level.Outcome(1) != guessing.Drawn {
		t.Errorf("%v: %v", level, level.Outcome(1))
	}
	ahead := series{Length: 2, Rounds: []*round{played(t, 42)}, Resigned: [2]bool{1: true}}
	if !ahead.Over() || ahead.Outcome(1) != guessing.Lost || ahead.Outcome(0) != guessing.Won {
		t.Errorf("the leader resigned, and has %v", ahead.Outcome(1))
	}
	for name, s := range map[string]series{"odd": {Length: 3}, "empty": {}, "in play": {Length: 2, Rounds: []*round{played(t, 1)}}} {
		if before := len(s.Rounds); s.Begin(played(t)) == nil || len(s.Rounds) != before {
			t.Errorf("%s: a round began", name)
		}
	}
}

func TestSwapSecretKeepsEveryAnswerTrue(t *testing.T) {
	r := played(t, 10, 50)
	for secret, allowed := range map[int]bool{11: true, 49: true, 10: false, 50: false, 101: false} {
		before, _ := r.Secret()
		err := r.SwapSecret(secret)
		if now, _ := r.Secret(); (err == nil) != allowed || allowed && now != secret || !allowed && now != before {
			t.Errorf("%d: %v, and the secret is %d", secret, err, now)
		}
	}
}

func TestCheckStrict(t *testing.T) {
	history := played(t, 20, 10, 50).History()
	for guess, want := range map[int]error{
		30: nil,
		15: &guessing.RuledOutError{Attempt: 1},
		60: &guessing.RuledOutError{Attempt: 3},
		10: &guessing.RuledOutError{Attempt: 2, Repeated: true}, // though it contradicts the first too
	} {
		if got := guessing.CheckStrict(history, guess, number{}.Score); !cmp.Equal(got, want) {
			t.Errorf("%d: %v, want %v", guess, got, want)
		}
	}
}
