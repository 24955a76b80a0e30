package robot

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
)

func TestGrades(t *testing.T) {
	for _, test := range []struct {
		best, played Score
		want         Grade
	}{
		{20, 0, Good}, {0, 20, Good}, {40, -40, Inaccuracy}, {70, -70, Mistake}, {150, -150, Blunder},
		{900, 700, Good}, {2000, 1000, Good}, {-500, -900, Mistake}, {900, 600, Mistake},
		{MateIn(9), 1500, Good}, {MateIn(5), MateIn(7), Good}, {-1500, MateIn(-6), Good},
		{MateIn(3), 2000, Mistake}, {MateIn(1), MateIn(2), Inaccuracy}, {MateIn(1), 0, Blunder},
		{-2000, MateIn(-3), Mistake}, {MateIn(-5), MateIn(-1), Inaccuracy}, {MateIn(1), MateIn(-1), Blunder},
	} {
		v := Verdict{Best: Line{Score: test.best}, Played: Line{Score: test.played}}
		if v.grade(); v.Grade != test.want {
			t.Errorf("%v for %v: %v, want %v", test.played, test.best, v.Grade, test.want)
		}
	}
	for _, into := range []any{new(Grade), new(Reason)} {
		if json.Unmarshal([]byte("3"), into) != nil || json.Unmarshal([]byte("99"), into) == nil {
			t.Errorf("%T reads the wrong numbers", into)
		}
	}
}

func replayed(t *testing.T, fen, moves string) *chess.Game {
	t.Helper()
	pos, err := chess.ParseFEN(fen)
	game := chess.NewGameFrom(pos)
	for san := range strings.FieldsSeq(moves) {
		m, parseErr := game.Position().ParseSAN(san, chess.English)
		err = errors.Join(err, parseErr, game.Play(m))
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAdviceIsTrueToItsLine(t *testing.T) {
	const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
	for _, test := range []struct {
		fen, played, line string
		score             Score
		want              Reason
	}{
		{start, "d4 d5", "c4 e6", 30, Sacrifices},
		{start, "", "a3 e5", 0, AdvancesPawn},
		{start, "e4 d5 exd5", "Qxd5 Nc3", -40, Trades},
		{"r3k3/8/8/3N4/8/8/7P/4K3 w - -", "", "Nc7+ Kd7 Nxa8 Kc6", 0, GivesCheck},
		{"r3k3/8/8/3N4/8/8/7P/4K3 w - -", "", "Nc7+ Kd7 Nxa8 Kc6", 300, WinsMaterial},
	} {
		line := Line{replayed(t, test.fen, test.played+" "+test.line).Moves()[len(strings.Fields(test.played)):], test.score}
		if got, _ := explain(replayed(t, test.fen, test.played), line); got != test.want {
			t.Errorf("%s %s (%v): %v, want %v", test.played, test.line, test.score, got, test.want)
		}
	}
}

func TestReviewIsTheSameOnAnyThreads(t *testing.T) {
	game := replayed(t, chess.StartingPosition().FEN(), "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#")
	alone, err := new(Robot).Review(t.Context(), game, Limits{Nodes: 500})
	if err != nil {
		t.Fatal(err)
	}
	var steps []int
	team := Robot{options: Options{Threads: 3}}
	shared, err := team.ReviewWithProgress(t.Context(), game, Limits{Nodes: 500}, func(done, total int) { steps = append(steps, total-done) })
	if err != nil || !reflect.DeepEqual(alone, shared) || !slices.Equal(steps, []int{12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0}) {
		t.Errorf("%v, progress %v:\n%v\n%v", err, steps, alone, shared)
	}
	if v := alone[9]; v.Grade < Mistake || v.Played.Score != MateIn(-2) {
		t.Errorf("taking the queen: %v", v)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := team.ReviewWithProgress(ctx, game, Limits{Nodes: 500}, func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
	if _, err := team.Review(t.Context(), game, Limits{MoveTime: time.Second}); !errors.Is(err, ErrNoClock) {
		t.Errorf("with no clock: %v", err)
	}
	if _, err := team.Judge(t.Context(), nil, chess.Move{From: chess.E2, To: chess.E5}, Limits{}); !errors.As(err, new(*chess.MoveError)) {
		t.Errorf("an illegal move: %v", err)
	}
}

func TestAPawnTakenAsItPromotesBecomesAQueen(t *testing.T) {
	for moves, want := range map[string]chess.Role{"g6 e8=R+ Rxe8": chess.Queen, "g6 e8=R+ Kf7": chess.Rook} {
		line := Line{Moves: replayed(t, "r5k1/4P1pp/8/8/8/8/6PP/4R1K1 b - -", moves).Moves()}
		if line.preferQueens(); line.Moves[1].Promotion != want {
			t.Errorf("%s: %v", moves, line.Moves)
		}
	}
}

func TestALongerSearchOverturnsAVerdict(t *testing.T) {
	game := replayed(t, chess.StartingPosition().FEN(), "e4 e5 Bc4 Nc6 Qh5")
	mated, parry := Line{Moves: []chess.Move{{From: chess.G8, To: chess.F6}}}, Line{Moves: []chess.Move{{From: chess.G7, To: chess.G6}}}
	for _, test := range []struct {
		Verdict
		want Grade
	}{
		{Verdict{Played: mated, Best: mated}, Blunder},
		{Verdict{Played: parry, Best: mated, Grade: Blunder}, Good},
	} {
		v := test.Verdict
		v.Position = game.Position()
		if new(Robot).confirm(t.Context(), game.Positions(), &v); v.Grade != test.want || v.Best.Move() == mated.Move() {
			t.Errorf("%v became %v", test.Verdict, v)
		}
	}
}

func TestAQueenGivenAwayInALostGameIsAMistake(t *testing.T) {
	for _, test := range []struct {
		best, played Score
		want         Grade
	}{{-605, -1560, Mistake}, {-605, -1000, Good}, {-1200, -2200, Good}} {
		v := Verdict{Best: Line{Score: test.best}, Played: Line{Score: test.played}}
		if v.grade(); v.Grade != test.want {
			t.Errorf("from %v to %v: %v, want %v", test.best, test.played, v.Grade, test.want)
		}
	}
}

func TestAMoveIsNotBetterForHidingAMate(t *testing.T) {
	game := replayed(t, "rn5B/pb5p/p7/4Qp2/6k1/1P6/3P1PPP/RN2K1NR b KQ -", "")
	played, hiding := chess.Move{From: chess.B7, To: chess.G2}, chess.Move{From: chess.B7, To: chess.C6}
	if line, ok := matedAfter(t.Context(), game.Position(), hiding); !ok || line.Score != MateIn(-3) || len(line.Moves) != 6 {
		t.Errorf("after Bc6: %v, %v", line, ok)
	}
	v := Verdict{Position: game.Position(), Played: Line{Moves: []chess.Move{played}}, Best: Line{Moves: []chess.Move{hiding}}, Grade: Mistake}
	if new(Robot).confirm(t.Context(), game.Positions(), &v); v.Best.Move() == hiding {
		t.Errorf("got %v", v)
	}
}

func TestAMateFoundLaterIsSoughtAfterTheBetterMoveToo(t *testing.T) {
	game := replayed(t, "3k4/6K1/8/1p2P3/4Q3/8/8/8 b - -", "b4 Qxb4")
	moves, hiding := game.Moves(), chess.Move{From: chess.D8, To: chess.E8}
	mating, _ := matedAfter(t.Context(), game.Positions()[0], moves[0])
	job := review{positions: game.Positions(), verdicts: []Verdict{
		{Position: game.Positions()[0], Played: Line{moves[:1], -1750}, Best: Line{[]chess.Move{hiding}, -1700}},
		{Best: Line{mating.Moves[1:], MateIn(3)}},
	}}
	if job.propagateMate(t.Context(), new(Robot), 0); job.verdicts[0].Best.Move() == hiding {
		t.Errorf("Ke8 is mated in three as well, but got %v", job.verdicts[0])
	}
}

func TestAVerdictsLineIsThatOfAWholeDepth(t *testing.T) {
	positions := replayed(t, "4rrk1/ppB2ppp/2n2n2/4p1q1/8/1P2p1PB/P2PKPQP/RN5R w - -", "").Positions()
	for nodes := int64(500); nodes < 8000; nodes += 500 {
		stopped, _ := new(Robot).searchAfter(t.Context(), positions, Limits{Nodes: nodes})
		whole, _ := new(Robot).searchAfter(t.Context(), positions, Limits{Depth: stopped.Depth})
		if !reflect.DeepEqual(stopped.Line, whole.Line) {
			t.Errorf("%d nodes give %v, and depth %d gives %v", nodes, stopped.Line, stopped.Depth, whole.Line)
		}
	}
}
