package mate_test

import (
	"context"
	"fmt"
	"log"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/mate"
)

// White mates in two with a quiet sacrifice, and a check lets Black escape.
func Example() {
	ctx := context.Background()
	pos, err := chess.ParseFEN("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	line, err := mate.Find(ctx, pos, 2)
	fmt.Println(len(line), line[0], err)

	pos, _ = pos.Play(chess.Move{From: chess.A1, To: chess.A7})
	defence, err := mate.Defend(ctx, pos, 1)
	fmt.Println(defence.Move, defence.Escapes, err)
	// Output:
	// 3 a1a6 <nil>
	// b8a7 true <nil>
}
