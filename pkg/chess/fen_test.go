package chess_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/internal/testenv"
)

const modelExample = `[[[["TB"],[],["KN"],[],[],[],[],[]], [[],[],[],[],["QB"],[],[],[]], [[],[],[],[],[],[],[],[]], [[],[],[],[],[],[],[],[]], [[],[],[],[],[],["KB"],[],[]], [[],[],[],[],[],[],[],[]], [['PB'],[],[],[],[],[],[],[]], [[],[],[],[],[],[],[],[]]], 0]`

func TestPositionsAreTidied(t *testing.T) {
	for input, want := range map[string]string{
		"4k3/8/8/8/8/8/8/4K3 b":                                      "4k3/8/8/8/8/8/8/4K3 b - - 0 1",
		"\ufeff “4k3/8/8/8/8/8/8/4K3\u00a0w – –”\r":                  "4k3/8/8/8/8/8/8/4K3 w - - 0 1",
		"r3k3/8/8/8/8/8/8/4K2R w KQkq - 3 0":                         "r3k3/8/8/8/8/8/8/4K2R w Kq - 3 1",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9":                          "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9",
		"4k3/8/8/3p4/8/8/8/4K3 w - d6 0 9":                           "4k3/8/8/3p4/8/8/8/4K3 w - - 0 9",
		"4k3/3b4/8/3pP3/8/8/8/4K3 w - d6 0 9":                        "4k3/3b4/8/3pP3/8/8/8/4K3 w - - 0 9",
		"4k3/8/8/3pP3/8/8/8/4K3 w - a1 0 9":                          "4k3/8/8/3pP3/8/8/8/4K3 w - - 0 9",
		"4k3/8/8/2KpP3/8/8/8/8 b - d6 0 9":                           "4k3/8/8/2KpP3/8/8/8/8 b - - 0 9",
		`7k/8/8/8/8/8/R7/K7 w - - id "a; hmvc 3"; hmvc 97; fmvn 80;`: "7k/8/8/8/8/8/R7/K7 w - - 97 80",
		"7k/8/8/8/8/8/R7/K7 b - - fmvn 12":                           "7k/8/8/8/8/8/R7/K7 b - - 0 12",
		modelExample:                                                 "R1k5/4Q3/8/8/5K2/8/P7/8 b - - 0 1",
	} {
		if got := position(t, input).FEN(); got != want {
			t.Errorf("%q is %s, want %s", input, got, want)
		}
	}
}

func TestFENAsPasted(t *testing.T) {
	const want = "4k3/8/8/8/8/8/8/R3K2R b KQ - 0 1"
	for _, input := range []string{
		"4k3/8/8/8/8/8/8/R3K2R b HQ - 0 1",
		"4k3/8/8/8/8/8/8/R3K2R b AHah -",
		"4k3/8/8/8/8/8/8/R3K2R b KQ-- - - -",
		"4k3/8/8/8/8/8/8/R3K2R/ b QK",
		"4k3/8/8/8/8/8/8/R3K2R_b_KQ_-",
		"4k3/8/8/8/8/8/8/R3K2R+b+KQ+-+0+1",
		"4k3%2F8%2F8%2F8%2f8%2F8%2F8%2FR3K2R%20b%20KQ%20-%200%201",
		"https://lichess.org/analysis/standard/4k3/8/8/8/8/8/8/R3K2R_b_KQ_-_0_1?color=black#0",
		"lichess.org/editor/4k3/8/8/8/8/8/8/R3K2R_b_KQ_-_0_1",
		"https://www.chess.com/analysis?tab=analysis&fen=4k3%2F8%2F8%2F8%2F8%2F8%2F8%2FR3K2R+b+KQ+-+0+1&flip=false",
		`[FEN "` + want + `"]`,
		"FEN : " + want,
		"position fen " + want,
		"`" + want + "`",
		`4k3/8/8/8/8/8/8/R3K2R b KQ - bm Kd7; id "a_1";`,
		want + " ;D1 5 ;D2 130",
	} {
		if p, err := chess.ParsePosition(input); p.FEN() != want {
			t.Errorf("%q is %v, %v", input, p, err)
		}
	}
}

func TestImpossiblePositions(t *testing.T) {
	list := func(old, replacement string) string { return strings.Replace(modelExample, old, replacement, 1) }
	for _, test := range []struct {
		input string
		flaw  chess.Flaw
		place string
	}{
		{"", chess.BadRankCount, "but 1"},
		{"4k3/8/8/8/8/8/4K3 w", chess.BadRankCount, "but 7"},
		{"4k3/8/8/7/8/8/8/4K3 w", chess.BadRankLength, "rank 5"},
		{"4k3/8/8/8/8/8/8/4K3QQ w", chess.BadRankLength, "but 10"},
		{"4k3/8/8/8/8/8/8/4Ké2 w", chess.BadPiece, `"é"`},
		{"4k3/8/8/8/8/8/8/4K3", chess.BadTurn, `""`},
		{"4k3/8/8/8/8/8/8/4K3 w X", chess.BadCastling, "X"},
		{"4k3/8/8/8/8/8/8/4K3 w - e9", chess.BadEnPassant, "e9"},
		{"4k3/8/8/8/8/8/8/4K3 w - - -1 1", chess.BadCounter, "-1"},
		{"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999999999999", chess.BadCounter, "999"},
		{startFEN + " more", chess.BadSyntax, "more"},
		{"https://lichess.org/analysis/atomic/4k3/8/8/8/8/8/8/4K3_w_-_-_0_1", chess.Variant, "atomic"},
		{"https://lichess.org/abcdefgh", chess.BadSyntax, "lichess"},
		{"4k3/8/8/8/8/8/8/4K3_w_-_-_3+3_0_1", chess.Variant, "Three-check"},
		{"4k3/8/8/8/8/8/8/4K3[Qq] w - - 0 1", chess.Variant, "Crazyhouse"},
		{"4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1", chess.Variant, "Three-check"},
		{"8/8/8/8/8/8/8/4K3 w", chess.KingCount, "Black"},
		{"4k3/8/8/8/8/8/8/K3K3 w", chess.KingCount, "White"},
		{"P3k3/8/8/8/8/8/8/4K3 w", chess.PawnOnEdge, "a8"},
		{"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", chess.TooManyPieces, "White"},
		{"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", chess.TooManyPieces, "White"},
		{"k7/8/8/8/8/8/8/R6K w", chess.OpponentInCheck, "a1"},
		{"8/8/8/8/8/8/8/Kk6 w", chess.OpponentInCheck, "a1"},
		{"4k3/8/8/8/8/3n1n2/8/4K3 w", chess.ImpossibleCheck, "d3 f3"},
		{"4k3/8/8/8/8/8/8/r3K2r w", chess.ImpossibleCheck, "a1 h1"},
		{list(`"QB"`, `"XB"`), chess.BadPiece, "rank 7"},
		{list(`["QB"],[],`, `["QB"],`), chess.BadRankLength, "rank 7"},
		{list(`[[],[],[],[],[],[],[],[]], `, ""), chess.BadRankCount, "but 7"},
		{list(`["QB"]`, `["QB","PB"]`), chess.BadSyntax, "rank 7"},
		{list(", 0]", ", -2]"), chess.BadCounter, "-2"},
		{list(", 0]", "]"), chess.BadSyntax, `"]"`},
		{list(`'PB'`, `'QN'`) + "x", chess.BadSyntax, "x"},
		{list(`['PB'],[],[],[],[],[],[],[]`, `[],[],[],[],[],['TN'],[],[]`), chess.OpponentInCheck, "f2"},
		{strings.Repeat("[", 1<<20), chess.BadSyntax, "…"},
	} {
		_, err := chess.ParsePosition(test.input)
		if e := as[*chess.PositionError](t, err); e.Flaw != test.flaw || !strings.Contains(e.Error(), test.place) {
			t.Errorf("%.80q: %v; want %v at %s", test.input, err, test.flaw, test.place)
		}
	}
}

func TestBoardIsJSON(t *testing.T) {
	p := position(t, modelExample)
	data, err := json.Marshal(p.Board())
	if err != nil || !strings.HasPrefix(string(data), `[[[["TB"],[],["KN"],`) || !strings.HasSuffix(string(data), "]]],1]") {
		t.Fatalf("%s, %v", data, err)
	}
	var back chess.Board
	if err := json.Unmarshal(data, &back); err != nil || back != p.Board() {
		t.Errorf("came back as %v, %v", back, err)
	}
	if state := chess.NewGameFrom(p).State(); state != chess.WhiteWins {
		t.Errorf("the state is %v", state)
	}
}

func TestFENPitfalls(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "pitfalls.json"))
	if err != nil {
		t.Fatal(err)
	}
	var pitfalls []struct {
		Kind, Fault, Input string
		Expect             struct {
			State string
			Moves []string
		}
	}
	if err := json.Unmarshal(data, &pitfalls); err != nil {
		t.Fatal(err)
	}
	for _, pitfall := range pitfalls {
		if pitfall.Kind != "fen" {
			continue
		}
		p, err := chess.ParseFEN(pitfall.Input)
		state := "refused"
		if err == nil {
			state = chess.NewGameFrom(p).State().String()
		}
		if moves := sortedUCI(p.LegalMoves()); state != pitfall.Expect.State || moves != strings.Join(pitfall.Expect.Moves, " ") {
			t.Errorf("%s\n%s, with the moves %s", pitfall.Fault, state, moves)
		}
	}
}
