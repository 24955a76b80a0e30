package lesson_test

import (
	"errors"
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/lesson"
)

func Example() {
	lessons, err := lesson.All()
	if err != nil {
		fmt.Println(err)
		return
	}
	exercise := lessons[14].Exercises[0]
	fmt.Println(exercise.Task.EN)

	attempt := exercise.Start()
	for _, m := range []chess.Move{{From: chess.D1, To: chess.D7}, attempt.Hint()} {
		attempt, err = attempt.Play(m)
		if mistake, wrong := errors.AsType[*lesson.Mistake](err); wrong {
			fmt.Printf("%v %v: %v, %v for %v\n", m, mistake.Reason, mistake.Reply.Move, mistake.Lost, mistake.Won)
		} else {
			fmt.Println(m, attempt.Done())
		}
	}
	// Output:
	// The rook or the knight: take the piece that really pays.
	// d1d7 loses material: c8d7, [queen] for [rook]
	// d1h5 true
}
