package coach_test

import (
	"context"
	"fmt"
	"log"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

func ExampleExplain() {
	pos, err := chess.ParseFEN("3q2k1/5ppp/8/8/8/4N3/r4PPP/6K1 w - -")
	if err != nil {
		log.Fatal(err)
	}
	move := chess.Move{From: chess.E3, To: chess.C4}
	verdict, err := new(robot.Robot).Judge(context.Background(), chess.NewGameFrom(pos), move, robot.Limits{Depth: 4})
	if err != nil {
		log.Fatal(err)
	}
	for _, reason := range coach.Explain(verdict) {
		fmt.Println(reason.Motif, "in", reason.Mate)
	}
	// Output:
	// allows-mate in 1
	// back-rank in 1
}
