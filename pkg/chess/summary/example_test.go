package summary_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/summary"
)

func ExampleOf() {
	record, err := pgn.NewReader(strings.NewReader("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")).Read()
	if err != nil {
		log.Fatal(err)
	}
	game, err := record.Replay()
	if err != nil {
		log.Fatal(err)
	}
	verdicts, err := new(robot.Robot).Review(context.Background(), game, robot.Limits{Depth: 4})
	if err != nil {
		log.Fatal(err)
	}
	s := summary.Of([]summary.Game{{Side: chess.Black, Result: record.Result, Verdicts: verdicts}})
	fmt.Println(s.Results.Losses, s.Habits[0].Motif, s.Enough())
	// Output: 1 allows-mate false
}
