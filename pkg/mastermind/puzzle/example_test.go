package puzzle_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/game/pkg/mastermind/puzzle"
)

func Example() {
	var progress puzzle.Progress
	p, err := puzzle.New(progress.Level(), rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p)
	fmt.Println(p.Check(p.Clues[0].Guess))
	fmt.Println(p.Secret, p.Check(p.Secret))
	fmt.Println(progress.Solved(p.Level, false))
	// Output:
	// level 1: RVR=0,0 JVR=1,0 BJB=2,0
	// clue 1 would be answered 3,0, not 0,0
	// JJB <nil>
	// level 1, 1 solved
}
