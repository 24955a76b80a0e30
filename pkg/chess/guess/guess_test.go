package guess

import (
	"errors"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

func TestCreditFollowsWhatTheGuessGivesUp(t *testing.T) {
	for guessed, want := range map[robot.Score]Credit{-250: Worse, -45: Close, -5: AsGood, 40: AsGood, 250: Better} {
		if got := compare(robot.Line{Score: guessed}, robot.Line{}); got != want {
			t.Errorf("%v against 0 is %v, want %v", guessed, got, want)
		}
	}
	if Worse.Points() != 0 || Close.Points() != 1 || AsGood.Points() != 3 || Better.Points() != 3 || Same.Points() != 3 {
		t.Error("the points have changed")
	}
}

func TestAQuizFromStartToEnd(t *testing.T) {
	// 4. Kh2 is the only legal move, and either rook mates after it.
	record, err := pgn.NewReader(strings.NewReader(`[FEN "6k1/5ppp/8/8/8/8/RR4PP/2r3NK w"] 1. h3 Rc2 2. Nf3 Rc1+ 3. Ne1 Rxe1+ 4. Kh2 Re2 5. Ra8+ Re8 6. Rxe8#`)).Read()
	if err != nil {
		t.Fatal(err)
	}
	game, _ := record.Replay()
	quiz, judge := New(game, chess.White, 4), new(robot.Robot)
	if _, err := quiz.Guess(t.Context(), judge, chess.Move{From: chess.A2, To: chess.A8}); !errors.As(err, new(*chess.MoveError)) || quiz.Left() != 3 {
		t.Fatalf("an illegal guess gives %v, and leaves %v", err, quiz)
	}
	for _, c := range []struct {
		move chess.Move
		want Credit
	}{{chess.Move{}, Worse}, {chess.Move{From: chess.B2, To: chess.B8}, AsGood}, {chess.Move{From: chess.A8, To: chess.E8}, Same}} {
		if answer, err := quiz.Guess(t.Context(), judge, c.move); err != nil || answer.Credit != c.want {
			t.Errorf("%v is %v, %v; want %v", c.move, answer, err, c.want)
		}
	}
	if _, err := quiz.Guess(t.Context(), judge, chess.Move{}); !errors.Is(err, ErrOver) || quiz.Score() != (Score{Guesses: 3, Same: 1, AsGood: 1, Points: 6}) {
		t.Errorf("%+v, %v", quiz.Score(), err)
	}
}
