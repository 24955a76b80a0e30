package chess_test

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
)

// survivesJSON checks that a value comes back from its JSON, which it returns, and
// from its text if it has one.
func survivesJSON[T any](t *testing.T, value T) string {
	t.Helper()
	var back, fromText T
	data, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil || !reflect.DeepEqual(back, value) {
		t.Fatalf("%v came back from %s as %v, %v", value, data, back, err)
	}
	if m, ok := any(value).(encoding.TextMarshaler); ok {
		text, err := m.MarshalText()
		if err == nil {
			err = any(&fromText).(encoding.TextUnmarshaler).UnmarshalText(text)
		}
		if err != nil || !reflect.DeepEqual(fromText, value) {
			t.Fatalf("%v came back from %q as %v, %v", value, text, fromText, err)
		}
	}
	return string(data)
}

func TestJSONForms(t *testing.T) {
	for _, test := range [][2]string{
		{survivesJSON(t, chess.Move{From: chess.E7, To: chess.E8, Promotion: chess.Queen}), `{"From":52,"To":60,"Promotion":5}`},
		{survivesJSON(t, chess.Move{}), `{"From":0,"To":0,"Promotion":0}`},
		{survivesJSON(t, chess.Piece{Role: chess.Rook, Color: chess.Black}), `{"Role":4,"Color":1}`},
		{survivesJSON(t, chess.Piece{}), `{"Role":0,"Color":0}`},
		{survivesJSON(t, chess.TimeControl{Base: 20 * time.Second, Increment: 1000}), `{"Base":20000000000,"Increment":1000}`},
		{survivesJSON(t, map[chess.Square]chess.State{chess.E4: chess.Draw}), `{"28":4}`},
		{survivesJSON(t, []chess.Color{chess.Black}), `"AQ=="`},
		{survivesJSON(t, []chess.Square{chess.NoSquare}), `[64]`},
		{survivesJSON(t, chess.StartingPosition()), `"` + startFEN + `"`},
		{survivesJSON(t, start960(t, 0))[:9], `"bbqnnrkr`},
		{survivesJSON(t, chess.Position{}), `""`},
		{survivesJSON(t, chess.StartingPosition().Board())[:9], `[[[["TN"]`},
		{survivesJSON(t, chess.ClockSetting{}), `""`},
		{survivesJSON(t, chess.Clock{}), `{"periods":[null,null],"remaining":[0,0],"period":[0,0],"moves":[0,0]}`},
		{survivesJSON(t, chess.MoveError{Reason: chess.GameOver, Move: chess.Move{From: chess.NoSquare}})[:12], `{"Reason":16`},
	} {
		if test[0] != test[1] {
			t.Errorf("got %s, want %s", test[0], test[1])
		}
	}
}

func TestJSONMayUseNames(t *testing.T) {
	type values struct {
		Move    chess.Move
		Piece   chess.Piece
		Square  chess.Square
		State   chess.State
		Control chess.TimeControl
	}
	var got values
	err := json.Unmarshal([]byte(`{"Move":"e2e4","Piece":"TN","Square":"B5","State":"égalité","Control":"1"}`), &got)
	want := values{
		chess.Move{From: chess.E2, To: chess.E4}, chess.Piece{Role: chess.Rook, Color: chess.Black},
		chess.B5, chess.Draw, chess.TimeControl{Base: time.Minute},
	}
	if got != want {
		t.Errorf("%v, %v", got, err)
	}
}

func TestBadJSONIsRefusedAndChangesNothing(t *testing.T) {
	const periods = `{"periods":[[{"Moves":2,"TimeControl":"1"}],[{"TimeControl":"1"}]],`
	for _, test := range []struct {
		target     any
		data, says string
	}{
		{new(chess.Color), `2`, "from 0 (Blanc) to 1 (Noir)"},
		{new(chess.Square), `"i9"`, "0 (a1)"},
		{new(chess.Role), `-1`, "6 (king)"},
		{new(chess.Move), `{"From":1,"To":65}`, "65 is not a chess.Square"},
		{new(chess.Move), `"e2"`, "e2e4"},
		{new(chess.Piece), `{"Role":7}`, "chess.Role"},
		{new(chess.TimeControl), `{"Base":-1}`, "negative"},
		{new(chess.Position), `"8/8/8/8/8/8/8/8 w"`, "one king"},
		{new(chess.ClockSetting), `"5 3"`, "5+3"},
		{new(chess.Period), `{"Moves":-1,"TimeControl":"1"}`, "999 moves"},
		{new(chess.Clock), `{"remaining":[1,1]}`, "1 to 4 periods"},
		{new(chess.Clock), periods + `"remaining":[1,-1]}`, "Black"},
		{new(chess.Clock), periods + `"period":[1,0]}`, "White"},
		{new(chess.Clock), periods + `"moves":[2,0]}`, "White"},
		{new(chess.Game), `{}`, "moves"},
		{new(chess.Game), `{"moves":["e2e4","e2e4"]}`, "half-move 2"},
		{new(chess.Game), `{"moves":["e2e4"],"undone":["?"]}`, "half-move 2"},
		{new(chess.Game), `{"moves":[],"state":"victoire_J1","ending":"checkmate"}`, "cannot end"},
		{new(chess.Game), `{"moves":[],"state":"égalité","ending":"timeout"}`, "cannot end"},
	} {
		err := json.Unmarshal([]byte(test.data), test.target)
		if err == nil || !strings.Contains(err.Error(), test.says) || !reflect.ValueOf(test.target).Elem().IsZero() {
			t.Errorf("%s into %T: %v; want %q", test.data, test.target, err, test.says)
		}
	}
}

func TestGamesAreRestoredWhole(t *testing.T) {
	from := func(fen, moves string) *chess.Game { return playAll(t, chess.NewGameFrom(position(t, fen)), moves) }
	for _, test := range []struct {
		game *chess.Game
		end  func(*chess.Game) error
	}{
		{from(startFEN, "f3 e5 g4 Qh4#"), func(*chess.Game) error { return nil }},
		{from(startFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), (*chess.Game).ClaimDraw},
		{from(castles960, "O-O"), (*chess.Game).AgreeDraw},
		{from(startFEN, "e4 e5"), func(g *chess.Game) error { g.Undo(); return g.Resign(chess.White) }},
		{from(castles960, ""), func(g *chess.Game) error { return g.Flag(chess.White) }},
		{from(castles960, ""), func(g *chess.Game) error { return g.Flag(chess.Black) }},
	} {
		test.game.SetPlayer(chess.White, chess.Robot)
		if err := test.end(test.game); err != nil {
			t.Fatal(err)
		}
		survivesJSON(t, *test.game)
	}
}
