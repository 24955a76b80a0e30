package endgame_test

import (
	"context"
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/tablebase"
)

func Example() {
	ctx, tables := context.Background(), tablebase.New(nil)
	pos, _ := chess.ParseFEN("4k3/8/8/4K3/4P3/8/8/8 w")

	forward, _ := endgame.Purpose(ctx, tables, pos, chess.Move{From: chess.E5, To: chess.D6})
	fmt.Println(forward)
	back, _ := endgame.Mistake(ctx, tables, pos, chess.Move{From: chess.E5, To: chess.D4})
	fmt.Println(back, "after", back.Reply)
	// Output:
	// takes-key-square [d6 e6 f6]
	// misses-key-squares [d6 e6 f6] after e8d8
}
