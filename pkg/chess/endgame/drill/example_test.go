package drill_test

import (
	"context"
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame/drill"
	"example.com/game/pkg/chess/tablebase"
)

func Example() {
	ctx := context.Background()
	pos, _ := chess.ParseFEN("8/k1P5/2K5/8/8/8/8/8 w")
	exercise, _ := drill.New(ctx, tablebase.New(nil), pos, chess.White, drill.Mate)

	feedback, _ := exercise.Play(ctx, chess.Move{From: chess.C7, To: chess.C8, Promotion: chess.Queen})
	fmt.Println("refused:", feedback.Refused, feedback.Reason)
	for exercise.State() == drill.Playing {
		move, reason, _ := exercise.Hint(ctx)
		fmt.Println(move, reason)
		_, _ = exercise.Play(ctx, move)
	}
	score, _ := exercise.Score(ctx)
	fmt.Println(score.Played, "moves, and the fewest is", score.Best)
	// Output:
	// refused: true stalemates
	// c7c8r avoids-stalemate
	// c8a8 checkmates
	// 2 moves, and the fewest is 2
}
