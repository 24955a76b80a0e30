package tree_test

import (
	"fmt"
	"log"
	"strings"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/tree"
)

func Example() {
	var game tree.Tree
	if err := game.UnmarshalText([]byte("1. e4 {best by test [%clk 0:05:00]} e5 2. Nf3 *")); err != nil {
		log.Fatal(err)
	}
	e4 := game.Root().Next()
	left, _ := e4.Clock()
	fmt.Println(e4, "-", e4.Text(), "-", left)

	sicilian, err := e4.Add(chess.Move{From: chess.C7, To: chess.C5})
	if err != nil {
		log.Fatal(err)
	}
	sicilian.SetClock(298 * time.Second)
	sicilian.Promote()
	_, moves, _ := strings.Cut(game.String(), "\n\n")
	fmt.Println(moves)
	// Output:
	// 1. e4 - best by test - 5m0s
	// 1. e4 {best by test [%clk 0:05:00]} 1... c5 {[%clk 0:04:58]} (1... e5 2. Nf3) *
}
