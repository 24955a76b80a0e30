package puzzle_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"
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

func ExampleRead() {
	file := strings.NewReader(`PuzzleId,FEN,Moves,Rating,Themes
club1,4k3/r7/8/3N4/8/8/7P/4K3 b - - 0 1,a7a8 d5c7 e8d7 c7a8,1250,fork short
club2,4k3/r7/8/3N4/8/8/7P/4K3 b - - 0 1,a7a8,900,
`)
	for record, err := range puzzle.Read(file) {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(record.ID(), record.Puzzle.Rating, puzzle.Explain(record.Puzzle))
	}
	// Output:
	// club1 1250 [d5c7 forks c7a8 takes-undefended]
	// puzzle: line 3: the solution is missing or cut short
}
