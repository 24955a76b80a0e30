package endgame_test

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/tablebase"
)

var (
	everything = flag.Bool("all", false, "check the terms in endings of four pieces too, on many more positions")
	tables     = tablebase.New(nil)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// reasonFor returns the purpose of a move or, if it is a mistake, why.
func reasonFor(pos chess.Position, m chess.Move) endgame.Reason {
	if r := must(endgame.Mistake(context.Background(), tables, pos, m)); r.Term != endgame.NoTerm {
		return r
	}
	return must(endgame.Purpose(context.Background(), tables, pos, m))
}

// check holds the reason for a move against the tables, and returns it.
func check(t *testing.T, pos chess.Position, m chess.Move) endgame.Reason {
	t.Helper()
	c := claim{Reason: reasonFor(pos, m), pos: pos, after: play(pos, m), move: m, us: pos.Turn(), them: pos.Turn().Other()}
	spoils := outcome(c.after, c.us) < outcome(pos, c.us)
	valid := spoils == (c.Term >= endgame.Stalemates)
	if c.Term > endgame.Stalemates {
		c.replied = play(c.after, c.Reply)
		valid = valid && outcome(c.replied, c.us) == outcome(c.after, c.us)
	}
	if !valid || c.Term != endgame.NoTerm && !claims[c.Term](c) {
		t.Errorf("%s, %v: %v, with the reply %v, is not true", pos.FEN(), m, c.Reason, c.Reply)
	}
	return c.Reason
}

var textbook = []struct {
	fen, move, want string
	slow            bool // it needs tables of four pieces
}{
	{fen: "4k3/8/8/4K3/4P3/8/8/8 w", move: "e5d6", want: "takes-key-square [d6 e6 f6]"},
	{fen: "4k3/8/8/4K3/4P3/8/8/8 w", move: "e5d4", want: "misses-key-squares [d6 e6 f6]"},
	{fen: "4k3/8/8/3K4/4P3/8/8/8 w", move: "e4e5", want: "pushes-too-soon [d6 e6 f6 d7 e7 f7]"},
	{fen: "8/4k3/8/4K3/8/4P3/8/8 w", move: "e3e4", want: "takes-opposition"},
	{fen: "8/4k3/4P3/4K3/8/8/8/8 b", move: "e7d8", want: "loses-opposition"},
	{fen: "8/4k3/4P3/4K3/8/8/8/8 b", move: "e7e8", want: "guards-key-squares [d7 e7 f7 d8 e8 f8]"},
	{fen: "8/4k3/4P3/5K2/8/8/8/8 b", move: "e7d8", want: "steps-aside"},
	{fen: "8/8/1P6/4k3/8/8/8/7K b", move: "e5d6", want: "enters-square [b6 c6 d6 b7 c7 d7 b8 c8 d8]"},
	{fen: "8/8/1P6/4k3/8/8/8/7K b", move: "e5e6", want: "leaves-square [b6 c6 d6 b7 c7 d7 b8 c8 d8]"},
	{fen: "8/8/8/1P2k3/8/8/8/7K w", move: "h1g2", want: "none"},
	{fen: "8/8/8/1P3k2/8/8/8/7K w", move: "b5b6", want: "outruns-king [b6 c6 d6 b7 c7 d7 b8 c8 d8]"},
	{fen: "8/8/8/1P3k2/8/8/8/7K w", move: "h1g2", want: "lets-into-square [b5 c5 d5 e5 b6 c6 d6 e6 b7 c7 d7 e7 b8 c8 d8 e8]"},
	{fen: "8/4k3/8/K7/P7/8/8/8 b", move: "e7d7", want: "heads-for-corner [a8]"},
	{fen: "8/4k3/8/K7/P7/8/8/8 b", move: "e7e6", want: "leaves-corner [a8]"},
	{fen: "8/k1P5/2K5/8/8/8/8/8 w", move: "c7c8q", want: "stalemates"},
	{fen: "8/k1P5/2K5/8/8/8/8/8 w", move: "c7c8r", want: "avoids-stalemate"},
	{fen: "8/k1P5/2K5/8/8/8/8/8 w", move: "c7c8b", want: "underpromotes"},
	{fen: "8/8/8/4k3/8/5K2/3R4/8 w", move: "d2d5", want: "hangs"},
	{fen: "8/8/8/5k2/8/5K2/3R4/8 w", move: "d2e2", want: "cuts-off [e1 e2 e3 e4 e5 e6 e7 e8]"},
	{fen: "1k6/7R/8/5K2/8/8/8/8 w", move: "f5e6", want: "approaches"},
	{fen: "2k5/8/P4B2/2K5/8/8/8/8 w", move: "f6e5", want: "shuts-out-of-corner [a8]", slow: true},
	{fen: "2k5/8/P4B2/2K5/8/8/8/8 w", move: "c5d5", want: "lets-into-corner [a8]", slow: true},
	{fen: "8/8/8/8/4K3/1Q6/2p5/1k6 b", move: "b1a1", want: "plays-for-stalemate", slow: true},
	{fen: "8/8/8/6K1/8/1Q6/2p5/1k6 b", move: "b1c1", want: "blocks-own-pawn", slow: true},
	{fen: "8/8/6K1/8/8/3Q4/3p4/4k3 w", move: "d3e3", want: "forces-king-in-front", slow: true},
	{fen: "7K/7R/1k6/p7/8/8/8/8 w", move: "h8g7", want: "lets-king-through [a5 b5 c5 d5 e5 f5 g5 h5]", slow: true},
	{fen: "8/8/8/5K2/8/8/2p5/k3Q3 b", move: "a1a2", want: "allows-blockade", slow: true},
	{fen: "4k3/2Q1r3/8/8/8/8/3K4/8 w", move: "c7d6", want: "loses-piece", slow: true},
	{fen: "5k2/7r/8/4Q1K1/8/8/8/8 w", move: "e5e6", want: "allows-perpetual", slow: true},
	{fen: "1k6/2r5/Q1K5/8/8/8/8/8 w", move: "c6b6", want: "allows-stalemate", slow: true},
}

func TestTextbookPositions(t *testing.T) {
	for _, test := range textbook {
		if test.slow && !*everything {
			continue
		}
		if got := check(t, must(chess.ParseFEN(test.fen)), must(chess.ParseUCI(test.move))); got.String() != test.want {
			t.Errorf("%s, %s: got %v, want %s", test.fen, test.move, got, test.want)
		}
	}
}

func TestEveryTermIsTrueWhereItIsSaid(t *testing.T) {
	endings := map[string]int{"KkP": 120, "Kkp": 120, "KkR": 15, "Kkq": 5}
	if testing.Short() {
		endings = map[string]int{"KkP": 40, "Kkr": 5}
	}
	if *everything {
		endings = map[string]int{
			"KkP": 2000, "Kkp": 2000, "KkR": 200, "Kkq": 50, "KkRR": 30, "KkBB": 50, "Kkbn": 50, "KkPP": 200, "KkBP": 700,
			"KkQr": 150, "KkRr": 150, "KkRn": 100, "KkQp": 800, "KkrP": 600, "KkPp": 1000, "KknP": 200,
		}
	}
	said := map[endgame.Term]int{}
	for letters, count := range endings {
		random := rand.New(rand.NewPCG(1, 2))
		for range count {
			pos := randomPosition(random, letters)
			for _, m := range pos.LegalMoves() {
				said[check(t, pos, m).Term]++
			}
		}
	}
	t.Log(said)
	for term := range claims {
		if *everything && said[term] == 0 && !inTextbook(term) {
			t.Errorf("%v was never said", term)
		}
	}
	if said[endgame.NoTerm] == 0 || len(said) < 15 {
		t.Errorf("too few terms were said: %v", said)
	}
}

func inTextbook(term endgame.Term) bool {
	for _, test := range textbook {
		if strings.Fields(test.want)[0] == term.String() {
			return true
		}
	}
	return false
}

// A king on a key square wins whoever is to move, unless the pawn is lost at once
// or the other king is stalemated.
func TestKeySquaresWin(t *testing.T) {
	for pawn := chess.A2; pawn <= chess.H7; pawn++ {
		if pawn.File()%7 == 0 && pawn.Rank() < 6 {
			continue // so far from its key squares, a rook's pawn can be chased and taken
		}
		for _, key := range endgame.KeySquares(pawn) {
			for other := range 2 * chess.NoSquare {
				board := chess.Board{Turn: int(other / 64)}.With(other%64, chess.Piece{Role: chess.King, Color: chess.Black})
				pos, err := chess.Position{}.Edited(board.With(pawn, chess.Piece{Role: chess.Pawn}).With(key, chess.Piece{Role: chess.King}))
				if err == nil && outcome(pos, chess.White) != tablebase.Win && !isStalemate(pos) && len(pos.Threats(pawn)) == 0 {
					t.Errorf("%s: %v is no key square", pos.FEN(), key)
				}
			}
		}
	}
}

// randomPosition places some pieces, given by their letters in FEN.
func randomPosition(random *rand.Rand, letters string) chess.Position {
	for {
		var board chess.Board
		for i, s := range random.Perm(64)[:len(letters)] {
			piece, square, _ := chess.ParsePlacement(letters[i:i+1]+chess.Square(s).String(), chess.English)
			board = board.With(square, piece)
		}
		if pos, err := (chess.Position{}).Edited(board.WithSideToMove(chess.Color(random.IntN(2)))); err == nil {
			return pos
		}
	}
}

func TestErrors(t *testing.T) {
	pos, m := must(chess.ParseFEN("8/8/8/8/4K3/1Q6/2p5/1k6 b")), chess.Move{From: chess.B1, To: chess.A1}
	if _, err := endgame.Purpose(t.Context(), tablebase.New(nil).WithoutSolving(), pos, m); !errors.Is(err, tablebase.ErrNotSolved) {
		t.Errorf("with no table: got %v", err)
	}
	if _, err := endgame.Mistake(t.Context(), tables, pos, chess.Move{}); !errors.As(err, new(*chess.MoveError)) {
		t.Errorf("with no move: got %v", err)
	}
	if _, err := endgame.Mistake(t.Context(), tables, chess.StartingPosition(), m); !errors.Is(err, tablebase.ErrNotCovered) {
		t.Errorf("with 32 pieces: got %v", err)
	}
}
