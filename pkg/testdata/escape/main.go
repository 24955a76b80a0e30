// Escape is a tiny escape game, built in a module of its own to show that each
// game can be used through its public API alone. An AI opens each lock.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/uci"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
	"example.com/game/pkg/mastermind/solver"
	"example.com/game/pkg/plusminus"
)

func main() {
	random := rand.New(rand.NewPCG(1, 0))

	digits := plusminus.Rules{Digits: 6}
	pick("safe", must(guessing.NewRound(digits, 4, digits.Random(random))),
		must(plusminus.NewAI(digits, guessing.Expert, random)))

	pegs := mastermind.Rules{Pegs: 4, Colors: 6}
	pick("chest", must(guessing.NewRound(pegs, 6, pegs.Random(random))),
		must(solver.NewAI(pegs, guessing.Expert, random)))

	solveRiddle(must(puzzle.New(3, random)))
	openDoor(random)
}

// solveRiddle opens a lock by taking hint after hint.
func solveRiddle(riddle puzzle.Puzzle) {
	pegs := make([]mastermind.Color, riddle.Rules.Pegs)
	var known []deduce.Fact
	for {
		step, err := deduce.Next(riddle.Rules, riddle.Clues, known)
		if err != nil {
			break
		}
		if known = append(known, step.Facts...); step.Facts[0].Kind == deduce.At {
			pegs[step.Facts[0].N-1] = step.Facts[0].Color
		}
	}
	fmt.Println("drawer open:", riddle.Check(must(mastermind.NewCode(pegs...))) == nil)
}

// pick opens a lock of either code game.
func pick[C, A comparable](lock string, round *guessing.Round[C, A], ai guessing.Guesser[C, A]) {
	for round.Status() == guessing.Playing {
		must(round.Guess(must(ai.Guess(round.History()))))
	}
	fmt.Println(lock, "open:", round.Status() == guessing.Found)
}

// openDoor finishes the game written on the wall, with a mate in one.
func openDoor(random *rand.Rand) {
	ctx := context.Background()
	game := must(must(pgn.NewReader(strings.NewReader("1. f3 e5 2. g4 *")).Read()).Replay())
	player := must(robot.New(robot.Options{Level: 5, Rand: random}))
	check(game.Play(must(player.Play(ctx, game, robot.Limits{})).Move()))
	fmt.Println("door open:", game.State() == chess.BlackWins)

	check(uci.Serve(ctx, strings.NewReader("isready\n"), os.Stdout, uci.Options{Now: time.Now}))
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
