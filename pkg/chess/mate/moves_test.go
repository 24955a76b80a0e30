package mate_test

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/mate"
)

const backRankMate = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"

func TestNoMoveMatesWithinZeroMoves(t *testing.T) {
	if keys, err := mate.Keys(t.Context(), must(chess.ParseFEN(backRankMate)), 0); len(keys) != 0 || err != nil {
		t.Errorf("got %v, %v; want no key", keys, err)
	}
}

func TestTheMatingMoveUsesUpAMoveAndEndsTheAttempt(t *testing.T) {
	attempt := mate.NewAttempt(must(chess.ParseFEN(backRankMate)), 2)
	if err := attempt.Play(chess.Move{From: chess.A1, To: chess.A8}, chess.Move{}); err != nil {
		t.Fatal(err)
	}
	if !attempt.Solved() || !attempt.Over() || attempt.Left() != 1 {
		t.Errorf("solved: %v, over: %v, %d left; want true, true, 1", attempt.Solved(), attempt.Over(), attempt.Left())
	}
}
