package escape_test

import (
	"fmt"
	"time"

	"example.com/game/pkg/escape"
)

// riddle is a lock of the importer's own: a word, to be found in two tries.
type riddle struct {
	word    string
	answers []string
}

func (r *riddle) State() escape.LockState {
	switch n := len(r.answers); {
	case n > 0 && r.answers[n-1] == r.word:
		return escape.Open
	case n == 2:
		return escape.OutOfAttempts
	}
	return escape.Closed
}

func (r *riddle) Reset() { r.answers = nil }

func Example() {
	now := time.Date(2030, 1, 1, 14, 0, 0, 0, time.UTC)
	door := &riddle{word: "echo"}
	stages := []escape.Stage{{Lock: door, Retry: true, Penalty: 3 * time.Minute}}
	game, _ := escape.New(stages, 45*time.Minute, escape.Progress{Started: now})

	for _, answer := range []string{"wind", "ghost", "echo"} {
		now = now.Add(time.Minute)
		door.answers = append(door.answers, answer)
		for _, event := range game.Update(now) {
			fmt.Println(event.Time.Format("15:04"), event.Kind)
		}
	}
	fmt.Println(game.Progress().Outcome, "in", game.Elapsed(now))
	// Output:
	// 14:02 failed
	// 14:03 opened
	// 14:03 finished
	// won in 6m0s
}
