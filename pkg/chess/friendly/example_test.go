package friendly_test

import (
	"fmt"
	"log"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
	"example.com/game/pkg/chess/robot"
)

// Black mates a robot of level 5.
func Example() {
	var game friendly.Game
	game.SetPlayers(friendly.Players{chess.White: robot.Level(5).Strength()})
	for _, m := range []chess.Move{
		{From: chess.F2, To: chess.F3}, {From: chess.E7, To: chess.E5},
		{From: chess.G2, To: chess.G4}, {From: chess.D8, To: chess.H4},
	} {
		if err := game.Play(m); err != nil {
			log.Fatal(err)
		}
	}
	result, _ := game.Result()
	fmt.Printf("%+v\n", result)
	// Output: {Score:1 Moves:2 Points:5 Counts:true Rated:true}
}
