package robot_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

func TestAdviceGivesItsReason(t *testing.T) {
	tests := []struct {
		fen, moves string
		reason     robot.Reason
		piece      chess.Role
	}{
		{"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "", robot.Mates, chess.NoRole},
		{"7k/8/6K1/8/8/8/8/R7 b - - 0 1", "", robot.OnlyMove, chess.NoRole},
		{"6k1/R7/1R6/8/8/8/8/K7 b - - 0 1", "", robot.DelaysMate, chess.NoRole},
		{"", "e2e4 e7e5 f1c4 b8c6 d1h5", robot.StopsMate, chess.NoRole},
		{"", "e2e4 e7e5 g1f3 d8g5", robot.WinsMaterial, chess.Queen},
		{"4k3/pp3ppp/q7/3N4/8/8/PP3PPP/6KR w - - 0 30", "", robot.WinsMaterial, chess.NoRole},
		{"8/4P1pk/5r1p/8/8/8/6PP/6K1 w - - 0 50", "", robot.Promotes, chess.Queen},
		{"", "e2e4 d7d5 e4d5 d8d5 b1c3", robot.SavesPiece, chess.Queen},
		{"", "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6", robot.Trades, chess.Bishop},
		{"", "d2d4 e7e6 c2c4 f8b4", robot.EscapesCheck, chess.NoRole},
	}
	if testing.Short() {
		tests = tests[:3]
	}
	for _, test := range tests {
		got := must(newRobot(t, 1, 1).Advise(t.Context(), gameFrom(test.fen, test.moves)))
		if got.Reason != test.reason || got.Piece != test.piece {
			t.Errorf("%s %s: %v %v (%v), want %v (%v)", test.fen, test.moves, got.Moves, got.Reason, got.Piece, test.reason, test.piece)
		}
	}
}

func TestDrawOffers(t *testing.T) {
	const (
		queenUp    = "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 20"
		pawnsUp    = "r3k2r/ppp2p2/8/8/8/8/PPP2PPP/R3K2R w - - 0 20" // worth between one pawn and three
		slightlyUp = "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2"
		dead       = "8/4k3/3b4/p7/P7/3B4/4K3/8 w - - 20 60"
		mated      = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1"
	)
	r := newRobot(t, 7, 1)
	for _, test := range []struct {
		fen  string
		side chess.Color
		want bool
	}{
		{"", chess.Black, false}, {queenUp, chess.White, false}, {queenUp, chess.Black, true},
		{pawnsUp, chess.Black, true}, {pawnsUp, chess.White, false}, {slightlyUp, chess.Black, false},
		{dead, chess.White, true}, {mated, chess.White, false},
	} {
		if got := must(r.AcceptsDraw(t.Context(), gameFrom(test.fen, ""), test.side)); got != test.want {
			t.Errorf("%v in %q accepts: %v", test.side, test.fen, got)
		}
	}
	for _, test := range []struct {
		fen, moves string
		want       bool
	}{{dead, "", true}, {dead, "e2e1 e7e8", false}, {queenUp, "", false}, {"", "", false}} {
		game := gameFrom(test.fen, test.moves)
		if got := r.OffersDraw(game, must(r.Play(t.Context(), game, robot.Limits{}))); got != test.want {
			t.Errorf("%q %s offers: %v", test.fen, test.moves, got)
		}
	}
}

func TestReviewFindsTheBlunder(t *testing.T) {
	game, r := gameFrom("", "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7"), newRobot(t, 1, 1)
	limits := robot.Limits{Nodes: 5000}
	verdicts := must(r.Review(t.Context(), game, limits))
	for i, v := range verdicts {
		if v.Played.Move() != game.Moves()[i] || v.Position != game.Positions()[i] || v.Played.Score > v.Best.Score {
			t.Errorf("verdict %d is not about its move: %+v", i, v)
		}
		if (v.Grade == robot.Blunder) != (i == 5) {
			t.Errorf("%v is graded %v", v.Played.Move(), v.Grade)
		}
	}
	if len(verdicts) != 7 || verdicts[5].Played.Score.String() != "#-1" {
		t.Errorf("got %+v", verdicts)
	}
	if !reflect.DeepEqual(verdicts, must(r.Review(t.Context(), game, limits))) {
		t.Error("a second review differs")
	}
}

func TestReviewOfOddGames(t *testing.T) {
	r := newRobot(t, 8, 1)
	if got := must(r.Review(t.Context(), gameFrom("", "e2e4 0000 d2d4"), robot.Limits{Depth: 3})); len(got) != 3 || got[1].Grade != robot.Good {
		t.Errorf("with a null move: %+v", got)
	}
	if got := must(r.Review(t.Context(), nil, robot.Limits{})); len(got) != 0 {
		t.Errorf("with no game: %+v", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := r.Review(ctx, gameFrom("", "e2e4"), robot.Limits{}); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}
