package repertoire_test

import (
	"fmt"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/repertoire"
	"example.com/game/pkg/chess/tree"
)

func Example() {
	var lines tree.Tree
	if err := lines.UnmarshalText([]byte("1. e4 e5 (1... c5 2. c3 {Prepares d4.}) 2. Nf3 *")); err != nil {
		panic(err)
	}
	white := repertoire.New(chess.White)
	white.Add(&lines)

	var progress repertoire.Progress // keep it as JSON
	now := time.Date(2025, 3, 1, 18, 0, 0, 0, time.UTC)
	drill := white.Drill(&progress, now)
	for _, typed := range []string{"e4", "Nf3", "Nf3", "c3"} {
		question, _ := drill.Next()
		move, _ := question.Game.Position().ParseSAN(typed, chess.English)
		answer := drill.Answer(move, now)
		fmt.Printf("%v %s: %v %q\n", question.Game.Moves(), typed, answer.Right, answer.Move.Comment)
	}
	fmt.Println(drill.Score(), "and in an hour:", progress.Status(white, now.Add(time.Hour)))
	// Output:
	// [] e4: true ""
	// [e2e4 e7e5] Nf3: true ""
	// [e2e4 c7c5] Nf3: false "Prepares d4."
	// [e2e4 c7c5] c3: true "Prepares d4."
	// 2/3 and in an hour: 0 new, 1 due, 2 later
}
