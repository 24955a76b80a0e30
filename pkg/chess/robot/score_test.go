package robot_test

import (
	"testing"

	"example.com/game/pkg/chess/robot"
)

// A new network must keep this true.
func TestScoresAreOnTheUsualScale(t *testing.T) {
	for _, test := range []struct {
		name, fen string
		min, max  robot.Score
	}{
		{"nothing", "", -10, 50},
		{"a pawn", "r2q1rk1/p3bppp/2n1bn2/8/8/2N1BN2/PP2BPPP/R2Q1RK1 w - - 0 15", 60, 170},
		{"a knight", "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 240, 400},
		{"a queen", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 600, 1100},
	} {
		got := must(newRobot(t, 8, 1).Analyse(t.Context(), gameFrom(test.fen, ""), robot.Limits{Nodes: 5000})).Score
		if t.Log(test.name, got); got < test.min || got > test.max {
			t.Errorf("%s ahead reads %v, want %v to %v", test.name, got, test.min, test.max)
		}
	}
}

func TestExpectedRisesFromLossToWin(t *testing.T) {
	mate := must(newRobot(t, 8, 1).Analyse(t.Context(), gameFrom("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", ""), robot.Limits{Depth: 2})).Score
	for _, test := range []struct {
		score    robot.Score
		min, max float64
	}{{-mate, 0, 0}, {-300, 0.05, 0.15}, {0, 0.5, 0.5}, {100, 0.6, 0.72}, {300, 0.85, 0.95}, {mate, 1, 1}} {
		if got := test.score.Expected(); got < test.min || got > test.max {
			t.Errorf("%v is worth %v, want %v to %v", test.score, got, test.min, test.max)
		}
	}
}
