package guess_test

import (
	"context"
	"fmt"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/guess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

func Example() {
	record, _ := pgn.NewReader(strings.NewReader("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7#")).Read()
	game, _ := record.Replay()
	quiz := guess.New(game, chess.Black, 2)
	var judge robot.Robot
	for _, typed := range []string{"Ke7", "g6"} {
		before, _ := quiz.Next()
		move, _ := before.Position().ParseSAN(typed, chess.English)
		answer, _ := quiz.Guess(context.Background(), &judge, move)
		fmt.Println(typed, answer)
	}
	fmt.Println(quiz)
	// Output:
	// Ke7 worse (b8c6)
	// g6 better (g8f6)
	// 3/6, 0 left
}
