package diagram_test

import (
	"fmt"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

func Example() {
	d := diagram.Diagram{
		Board: chess.Board{}.With(chess.B1, chess.Piece{Role: chess.Rook}),
		Stars: []chess.Square{chess.G1},
	}
	for _, cell := range d.Rows()[7] {
		switch {
		case cell.Piece.Role != chess.NoRole:
			fmt.Print(chess.English.Letter(cell.Piece.Role))
		case cell.Star:
			fmt.Print("*")
		case cell.Dark:
			fmt.Print("#")
		default:
			fmt.Print(".")
		}
	}
	// Output: #R#.#.*.
}

func TestEachPlayerHasALightSquareOnTheRightAndTheQueenOnHerColour(t *testing.T) {
	for bottom, corner := range map[chess.Color]chess.Square{chess.White: chess.H1, chess.Black: chess.A8} {
		d := diagram.Of(chess.StartingPosition(), chess.Move{}, bottom)
		if cell := d.Rows()[7][7]; cell.Square != corner || cell.Dark {
			t.Errorf("seen by %v, the near right corner is %+v", bottom, cell)
		}
		if d.At(chess.D1).Dark || !d.At(chess.D8).Dark || d.At(chess.A1).Moved {
			t.Errorf("d1 is %+v, d8 %+v, a1 %+v", d.At(chess.D1), d.At(chess.D8), d.At(chess.A1))
		}
	}
}

func TestOnlyTheKingInCheckAndTheLastMoveAreFlagged(t *testing.T) {
	pos, err := chess.ParseFEN("R3k3/8/8/8/8/8/8/4K3 b")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range diagram.Of(pos, chess.Move{From: chess.A1, To: chess.A8}, chess.White).Rows() {
		for _, cell := range row {
			if cell.Check != (cell.Square == chess.E8) || cell.Moved != (cell.Square == chess.A1 || cell.Square == chess.A8) {
				t.Errorf("%+v", cell)
			}
		}
	}
}
