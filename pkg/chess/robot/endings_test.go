package robot_test

import (
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

func TestSmallEndingsAreExactAtDepthOne(t *testing.T) {
	for _, test := range []struct{ name, fen, want string }{
		{"king in front of the pawn", "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1", "+0.00"},
		{"opposition taken", "8/4k3/8/4K3/4P3/8/8/8 w - - 0 1", "+0.00"},
		{"longest queen mate", "8/8/8/5k2/8/8/1Q6/K7 w - - 0 1", "#10"},
		{"longest rook mate", "8/8/8/8/8/2k5/1R6/K7 w - - 0 1", "#16"},
		{"with colours swapped", "k7/1r6/2K5/8/8/8/8/8 b - - 0 1", "#16"},
		{"just in time for the fifty-move rule", "8/8/8/8/8/2k5/1R6/K7 w - - 69 80", "#16"},
		{"just too late", "8/8/8/8/8/2k5/1R6/K7 w - - 70 80", "+0.00"},
		{"two knights", "4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1", "+0.00"},
		{"wrong bishop", "7k/8/8/7P/8/8/8/1B2K3 w - - 0 1", "+0.00"},
	} {
		got := must(newRobot(t, 8, 1).Analyse(t.Context(), gameFrom(test.fen, ""), robot.Limits{Depth: 1}))
		if got.Score.String() != test.want {
			t.Errorf("%s: got %v, want %s", test.name, got.Score, test.want)
		}
	}
}

func TestMatesAsFastAsItSaysAgainstBestDefence(t *testing.T) {
	for _, fen := range []string{"8/8/8/5k2/8/8/1Q6/K7 w - - 0 1", "8/8/8/8/8/2k5/1R6/K7 w - - 0 1", "8/4k3/8/4K3/8/4P3/8/8 w - - 0 1"} {
		game, players := gameFrom(fen, ""), [...]*robot.Robot{newRobot(t, 3, 1), newRobot(t, 8, 1)}
		promised, _ := must(players[1].Analyse(t.Context(), game, robot.Limits{Depth: 1})).Score.Mate()
		for game.State() == chess.Ongoing && game.ClaimDraw() != nil {
			if err := game.Play(must(players[game.Turn()].Play(t.Context(), game, robot.Limits{Depth: 2})).Move()); err != nil {
				t.Fatal(err)
			}
		}
		if game.State() != chess.WhiteWins || len(game.Moves()) != 2*promised-1 {
			t.Errorf("%s: promised mate in %d, got %v after %v", fen, promised, game.Ending(), game.Moves())
		}
	}
}

func TestKeepsItsPiecesRatherThanReachATable(t *testing.T) {
	for _, fen := range []string{
		"8/5k2/1Q6/8/8/8/6P1/6K1 w - - 0 1",
		"8/5kp1/1Q6/8/8/8/6P1/6K1 w - - 0 1",
		"8/5kp1/1Q6/8/8/8/8/R5K1 w - - 0 1",
		"8/5k2/1R6/8/8/8/6P1/6K1 w - - 0 1",
		"8/5k2/1Q6/8/8/8/8/R5K1 w - - 0 1",
	} {
		for level := robot.Level(3); level <= 7; level += 2 {
			game, players := gameFrom(fen, ""), [...]*robot.Robot{newRobot(t, level, 1), newRobot(t, 5, 1)}
			for range 4 {
				m := must(players[game.Turn()].Play(t.Context(), game, robot.Limits{Nodes: 5000})).Move()
				if game.Turn() == chess.Black && game.Position().Captured(m).Role > chess.Pawn {
					t.Errorf("%s: level %v gives a piece away with %v", fen, level, game.Moves())
				}
				if game.Play(m) != nil || game.State() != chess.Ongoing {
					break
				}
			}
		}
	}
}

func TestMatesInOneAfterFiftyMoves(t *testing.T) {
	for _, clock := range []string{"99", "100", "101", "149"} {
		for level := robot.MinLevel; level <= robot.MaxLevel; level++ {
			got := must(newRobot(t, level, 1).Play(t.Context(), gameFrom("7k/8/6K1/8/8/8/8/R7 w - - "+clock+" 90", ""), robot.Limits{Depth: 2}))
			if got.Move().String() != "a1a8" || got.Score != robot.MateIn(1) {
				t.Errorf("after %s half-moves, level %v plays %v (%v)", clock, level, got.Move(), got.Score)
			}
		}
	}
}
