package chess_test

import (
	"encoding/json"
	"slices"
	"testing"

	"example.com/game/pkg/chess"
)

// checkPlayable checks that an accepted position stays legal after any move.
func checkPlayable(t *testing.T, p chess.Position) {
	if p.FullmoveNumber() >= chess.MaxCounter || p.HalfmoveClock() >= chess.MaxCounter {
		return
	}
	for _, m := range p.LegalMoves() {
		if next, err := p.Play(m); err != nil || position(t, next.FEN()) != next {
			t.Fatalf("%v, then %v: %v, %v", p, m, next, err)
		}
	}
}

func FuzzParseFEN(f *testing.F) {
	for _, fen := range append(openings, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "https://a/chess960/1r2k3/8/8/8/8/8/8/4K3_w_q;") {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		if p, err := chess.ParseFEN(fen); err == nil {
			checkPlayable(t, p)
		}
	})
}

func FuzzParseBoard(f *testing.F) {
	f.Add(modelExample)
	f.Fuzz(func(t *testing.T, list string) {
		board, err := chess.ParseBoard(list)
		if err != nil {
			return
		}
		if back, err := chess.ParseBoard(board.String()); back != board {
			t.Fatalf("%v came back as %v, %v", board, back, err)
		}
		if p, err := board.Position(); err == nil {
			checkPlayable(t, p)
		}
	})
}

func FuzzParseMove(f *testing.F) {
	for i, text := range []string{"e4", "O-O-O", "Rb1", "bxa8=Q", `(("B","2"),("B","4"))`, "e2e4q"} {
		f.Add(uint8(i), text)
	}
	f.Fuzz(func(t *testing.T, choice uint8, text string) {
		p, n := position(t, append(openings, promoting)[choice%8]), chess.Notation(choice/8%2)
		for _, parse := range []func(string, chess.Notation) (chess.Move, error){p.ParseMove, p.ParseSAN} {
			if m, err := parse(text, n); err == nil && !slices.Contains(p.LegalMoves(), m) || err != nil && err.Error() == "" {
				t.Fatalf("%v: %q is %v", p, text, m)
			}
		}
	})
}

func FuzzSmallForms(f *testing.F) {
	for _, text := range []string{"e7e8q", "B5", "TN", "5+3", "40/90+30:30 1+0", "Db3 noire"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		roundTrip(t, text, chess.ParseUCI)
		roundTrip(t, text, chess.ParseSquare)
		roundTrip(t, text, chess.ParsePiece)
		if setting, err := chess.ParseClockSetting(text); err == nil {
			survivesJSON(t, setting)
			survivesJSON(t, setting.Clock().Press(chess.Black))
		}
		if piece, s, err := chess.ParsePlacement(text, chess.French); err == nil && (piece.String() == "" || s >= chess.NoSquare) {
			t.Fatalf("%q is %v on %v", text, piece, s)
		}
		if tc, err := chess.ParseTimeControl(text); err == nil && (tc.Base <= 0 || tc.Increment < 0) {
			t.Fatalf("%q is %v", text, tc)
		}
	})
}

func FuzzSavedValues(f *testing.F) {
	f.Add(`{"moves":["e2e4"],"undone":["e7e5"],"state":1,"ending":9}`)
	f.Add(`{"periods":[[{"Moves":2,"TimeControl":"1"}],[{"TimeControl":"2"}]],"remaining":[5,5],"moves":[1,0]}`)
	f.Fuzz(func(t *testing.T, data string) {
		var clock chess.Clock
		if json.Unmarshal([]byte(data), &clock) == nil {
			survivesJSON(t, clock.Press(chess.White).Press(chess.Black))
		}
		var game chess.Game
		if json.Unmarshal([]byte(data), &game) == nil {
			survivesJSON(t, game.Position())
		}
	})
}

func roundTrip[T interface {
	comparable
	String() string
}](t *testing.T, text string, parse func(string) (T, error)) {
	if value, err := parse(text); err == nil {
		if back, err := parse(value.String()); back != value {
			t.Fatalf("%q is %v, which came back as %v, %v", text, value, back, err)
		}
	}
}
