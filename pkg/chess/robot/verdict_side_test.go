package robot_test

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

func TestReviewOfOneSide(t *testing.T) {
	game := gameFrom("", "f2f3 e7e5 g2g4 a7a6") // both sides blunder
	for side, want := range []int{2, 3} {
		verdicts := must(new(robot.Robot).ReviewSide(t.Context(), game, chess.Color(side), robot.Limits{Depth: 3}, nil))
		for i, v := range verdicts {
			if v.Played.Move() != game.Moves()[i] || v.Position != game.Positions()[i] || (v.Grade == robot.Blunder) != (i == want) {
				t.Errorf("for %v, verdict %d is %v", chess.Color(side), i, v)
			}
		}
	}
}
