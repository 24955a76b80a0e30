package opening_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
)

func Example() {
	// The Berlin, by another order of moves.
	record, err := pgn.NewReader(strings.NewReader("1. Nf3 Nc6 2. e4 e5 3. Bb5 Nf6 4. a3 *")).Read()
	if err != nil {
		log.Fatal(err)
	}
	o, _ := opening.OfRecord(record)
	fmt.Println(o)
	fmt.Println(o.Family().French)
	// Output:
	// C65 Ruy Lopez: Berlin Defense
	// Partie espagnole
}

func ExampleBookMove() {
	game, random := chess.NewGame(), rand.New(rand.NewPCG(1, 2))
	for {
		m, inBook := opening.BookMove(game, opening.BookDepth(1), random)
		if !inBook || game.Play(m) != nil {
			break
		}
	}
	_, named := opening.Of(game)
	fmt.Println(named)
	// Output: true
}
