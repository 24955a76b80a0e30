package pgn_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

func Example() {
	file := strings.NewReader(`[White "Fool"] 1. f3 e5 2. g4?? {too bold} Qh4# 0-1
[White "Cheat"] 1. Ra5 *
[White "Quiet"] 1. d4 (1. e4 c5) d5 1/2-1/2`)
	for game, err := range pgn.NewReader(file).All() {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(game.Tag("White"), len(game.Moves), game.Result)
	}
	// Output:
	// Fool 4 0-1
	// pgn: game 2, line 2: move 1. "Ra5": chess: illegal move a1a5: the way is blocked [a2]
	// Quiet 2 1/2-1/2
}

func ExampleWrite() {
	game := chess.NewGame()
	if err := game.Play(chess.Move{From: chess.F2, To: chess.F3}); err != nil {
		log.Fatal(err)
	}
	record := pgn.Record(game)
	record.SetTag("White", "Fool")
	record.Moves[0].NAGs = []pgn.NAG{pgn.Dubious}
	record.Moves[0].Variations = [][]pgn.Move{{{Move: chess.Move{From: chess.E2, To: chess.E4}, Comment: "better"}}}
	if err := pgn.Write(os.Stdout, record); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Fool"]
	// [Black "?"]
	// [Result "*"]
	//
	// 1. f3 $6 (1. e4 {better}) *
}
