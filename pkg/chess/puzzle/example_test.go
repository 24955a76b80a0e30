package puzzle_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"time"

	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/puzzle"
)

func Example() {
	var progress puzzle.Progress // save it with encoding/json
	now, random := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC), rand.New(rand.NewPCG(1, 2))

	p, _ := progress.Next(now, random, func(p puzzle.Puzzle) bool { return p.Has(coach.Fork) })
	attempt := p.Start()
	for i := 0; !attempt.Over(); i += 2 {
		if _, err := attempt.Play(p.Moves[i]); err != nil { // a player would be asked
			log.Fatal(err)
		}
	}
	progress.Finish(p, attempt.Outcome(), now)
	fmt.Println(attempt.Outcome(), progress.Rating() > 1000)
	// Output: solved true
}
