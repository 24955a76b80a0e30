package tablebase_test

import (
	"context"
	"fmt"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/tablebase"
)

func Example() {
	pos, _ := chess.ParseFEN("8/4k3/8/4K3/8/4P3/8/8 w")
	tables := tablebase.New(nil) // with no store, tables last as long as the program

	choices, _ := tables.Moves(context.Background(), pos)
	for _, choice := range choices[:2] {
		fmt.Println(choice)
	}
	// Output:
	// e3e4 win in 15
	// e5d5 win in 17
}
