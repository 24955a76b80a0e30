package robot_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// Level 5 plays a whole game against level 1.
func Example() {
	random := rand.New(rand.NewPCG(1, 2))
	var players [2]*robot.Robot
	for side, level := range []robot.Level{5, 1} {
		var err error
		if players[side], err = robot.New(robot.Options{Level: level, Rand: random}); err != nil {
			log.Fatal(err)
		}
	}
	game := chess.NewGame()
	for game.State() == chess.Ongoing {
		found, err := players[game.Turn()].Play(context.Background(), game, robot.Limits{})
		if err != nil {
			log.Fatal(err)
		}
		if err := game.Play(found.Move()); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.State(), "by", game.Ending())
	// Output: victoire_J1 by checkmate
}

func ExampleRobot_Advise() {
	pos, err := chess.ParseFEN("r6k/6pp/7N/8/8/1Q6/8/7K w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	advice, err := new(robot.Robot).Advise(context.Background(), chess.NewGameFrom(pos))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(pos.SAN(advice.Move(), chess.English), advice.Reason, advice.Score)
	// Output: Qg8+ mates #2
}
