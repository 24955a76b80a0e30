package chess_test

import (
	"testing"

	"example.com/game/pkg/chess"
)

func TestPoints(t *testing.T) {
	for _, test := range []struct {
		state  chess.State
		player chess.Color
		level  int
		loaded bool
		want   int
	}{
		{chess.WhiteWins, chess.White, 3, false, 3},
		{chess.BlackWins, chess.Black, 8, false, 8},
		{chess.WhiteWins, chess.White, 3, true, 0},
		{chess.WhiteWins, chess.White, 0, false, 0},
		{chess.WhiteWins, chess.Black, 3, false, 0},
		{chess.Draw, chess.White, 3, false, 0},
		{chess.Stalemate, chess.Black, 3, false, 0},
		{chess.Ongoing, chess.White, 3, false, 0},
	} {
		if got := test.state.Points(test.player, test.level, test.loaded); got != test.want {
			t.Errorf("%+v: %d points", test, got)
		}
	}
}

func TestWinnerAndMovesBy(t *testing.T) {
	game := playAll(t, chess.NewGame(), "f3 e5 g4 Qh4#")
	if side, won := game.State().Winner(); side != chess.Black || !won {
		t.Errorf("the winner is %v, %v", side, won)
	}
	if _, won := chess.Stalemate.Winner(); won {
		t.Error("stalemate has a winner")
	}
	if white, black := game.MovesBy(chess.White, 1), game.MovesBy(chess.Black, 1); white != 1 || black != 2 {
		t.Errorf("%d and %d moves after the first", white, black)
	}
}
