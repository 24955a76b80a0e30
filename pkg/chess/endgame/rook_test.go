package endgame_test

import (
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
)

func TestRookEndingPurpose(t *testing.T) {
	for _, test := range []struct {
		fen, move string
		want      endgame.Term
	}{
		{"1K1k4/1P6/8/8/8/8/r7/2R5 w", "c1d1", endgame.DrivesFromPawn},
		{"1K6/1P2k3/8/8/8/8/r7/3R4 w", "d1e1", endgame.NoTerm}, // this check lets the king back
		{"1K6/1P2k3/8/8/8/8/r7/3R4 w", "d1d4", endgame.PreparesBridge},
		{"3r4/R7/8/8/8/8/1p2K3/1k6 b", "d8d5", endgame.PreparesBridge},
		{"1K6/1P2k3/8/8/8/8/r7/3R4 w", "b8c7", endgame.FreesPawn},
		{"1K6/1P2k3/8/8/3R4/8/r7/8 w", "b8c7", endgame.WalksToBridge},
		{"8/1P2k3/8/1K6/3R4/8/1r6/8 w", "d4b4", endgame.BuildsBridge},
		{"8/5k2/8/1K6/1P6/8/r7/7R w", "h1e1", endgame.CutsOff},
		{"4k3/7R/8/3KP3/8/8/8/r7 b", "a1a6", endgame.HoldsThirdRank},
		{"4k3/7R/r3P3/3K4/8/8/8/8 b", "a6a1", endgame.ChecksFromBehind},
		{"4k3/7R/r3P3/3K4/8/8/8/8 b", "a6b6", endgame.NoTerm},
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", "e2e4", endgame.NoTerm},
	} {
		if got := must(endgame.Purpose(t.Context(), tables, must(chess.ParseFEN(test.fen)), must(chess.ParseUCI(test.move)))); got.Term != test.want {
			t.Errorf("%s, %s: got %v, want %v", test.fen, test.move, got, test.want)
		}
	}
}

func TestRookEndingMistake(t *testing.T) {
	for _, test := range []struct {
		fen, line string
		want      endgame.Term
	}{
		{"1K1k4/1P6/8/8/8/8/r7/2R5 w", "c1c2 a2c2", endgame.Hangs},
		{"4k3/7R/r7/3KP3/8/8/8/8 b", "a6a8 h7h8 e8e7 h8a8", endgame.LosesPiece},
		{"8/4k3/8/1K6/1P6/8/r7/3R4 w", "d1h1 e7d7", endgame.LetsKingThrough},
		{"4k3/7R/r7/3KP3/8/8/8/8 b", "a6a4 d5e6", endgame.LeavesThirdRank},
		{"4k3/7R/4PK2/8/8/8/8/r7 b", "a1b1 h7h8", endgame.AllowsMate},
		{"4k3/7R/r3P3/4K3/8/8/8/8 b", "a6b6 e5f6", endgame.StaysPassive},
		{"4k3/7R/4K3/4P3/8/8/8/r7 b", "e8d8 h7h8", endgame.LeavesPawnPath},
		{"4k3/7R/r7/3KP3/8/8/8/8 b", "a6a9", endgame.NoTerm},
	} {
		var line []chess.Move
		for word := range strings.FieldsSeq(test.line) {
			m, _ := chess.ParseUCI(word)
			line = append(line, m)
		}
		if got := endgame.RookEndingMistake(must(chess.ParseFEN(test.fen)), line); got.Term != test.want {
			t.Errorf("%s, %s: got %v, want %v", test.fen, test.line, got, test.want)
		}
	}
}
