package chess_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"time"

	"example.com/game/pkg/chess"
)

func Example() {
	game := chess.Launch(chess.Human, chess.Robot)
	for _, text := range []string{"f3", "e7e5", "G2 G4", "Dh4"} {
		move, err := game.Position().ParseMove(text, chess.French)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(game.Turn(), game.Player(game.Turn()), game.Position().SAN(move, chess.English))
		if err := game.Play(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.State(), game.Ending())
	// Output:
	// Blanc humain f3
	// Noir robot e5
	// Blanc humain g4
	// Noir robot Qh4#
	// victoire_J2 checkmate
}

func ExamplePosition_Validate() {
	err := chess.StartingPosition().Validate(chess.Move{From: chess.A1, To: chess.A5})
	if e, ok := errors.AsType[*chess.MoveError](err); ok && e.Reason == chess.Blocked {
		fmt.Println("the", e.Piece.Role, "is blocked at", e.Squares[0])
	}
	// Output: the rook is blocked at a2
}

func ExamplePosition_NextPiece() {
	position, downRight := chess.StartingPosition(), chess.Direction{Ranks: -1, Files: 1}
	fmt.Println(position.NextPiece(chess.SquareAt(0, 5), downRight))
	fmt.Println(position.SquaresBeforeNextPiece(chess.A5, downRight))
	// Output:
	// PB d2
	// [b4 c3]
}

func ExampleBoard() {
	var board chess.Board
	board.Cells[0][7] = chess.Piece{Role: chess.King, Color: chess.Black}
	board.Cells[2][6] = chess.Piece{Role: chess.King, Color: chess.White}
	board.Cells[0][0] = chess.Piece{Role: chess.Rook, Color: chess.White}
	position, err := board.Position()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.FEN())
	fmt.Println(position.Threats(chess.H8), chess.NewGameFrom(position).State())
	// Output:
	// R6k/8/6K1/8/8/8/8/8 b - - 0 1
	// [a8] victoire_J1
}

func ExampleClock() {
	control, err := chess.ParseTimeControl("5+3")
	if err != nil {
		log.Fatal(err)
	}
	clock := chess.NewClock(control).Spend(chess.White, 10*time.Second).Press(chess.White)
	fmt.Println(clock.Remaining(chess.White), clock.Remaining(chess.Black))
	// Output: 4m53s 5m0s
}

// A game is saved and restored whole, here after a move was taken back.
func ExampleGame_MarshalJSON() {
	game := chess.Launch(chess.Human, chess.Robot)
	for _, m := range []chess.Move{{From: chess.E2, To: chess.E4}, {From: chess.C7, To: chess.C5}} {
		if err := game.Play(m); err != nil {
			panic(err)
		}
	}
	game.Undo()
	saved, err := json.Marshal(game)
	if err != nil {
		panic(err)
	}
	fmt.Println(string(saved))

	var restored chess.Game
	if err := json.Unmarshal(saved, &restored); err != nil {
		panic(err)
	}
	restored.Redo()
	fmt.Println(restored)
	// Output:
	// {"white":0,"black":1,"moves":["e2e4"],"undone":["c7c5"],"state":0,"ending":0}
	// startpos moves e2e4 c7c5 (partie_en cours)
}

func ExampleChess960Start() {
	start, err := chess.Chess960Start(3)
	if err != nil {
		panic(err)
	}
	castle, err := start.ParseMove("O-O", chess.English)
	fmt.Println(start)
	fmt.Println(castle, err)
	// Output:
	// bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w GEge - 0 1
	// f1g1 <nil>
}

func ExampleParseClockSetting() {
	setting, err := chess.ParseClockSetting("40/90+30:30+30")
	if err != nil {
		panic(err)
	}
	clock := setting.Clock().Spend(chess.White, time.Minute).Press(chess.White)
	fmt.Println(clock.Remaining(chess.White), clock.MovesToGo(chess.White), setting.PGN(chess.White))
	// Output: 1h29m30s 39 40/5400+30:1800+30
}
