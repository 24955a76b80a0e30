package drill_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/endgame/drill"
	"example.com/game/pkg/chess/tablebase"
)

const (
	lucena   = "1K1k4/1P6/8/8/8/8/r7/2R5 w"
	philidor = "4k3/7R/8/3KP3/8/8/8/r7 b"
)

var tables = tablebase.New(nil)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func begin(t *testing.T, fen string, goal drill.Goal) *drill.Exercise {
	pos := must(chess.ParseFEN(fen))
	return must(drill.New(t.Context(), tables, pos, pos.Turn(), goal))
}

func try(t *testing.T, e *drill.Exercise, move string) drill.Feedback {
	return must(e.Play(t.Context(), must(chess.ParseUCI(move))))
}

func followHints(t *testing.T, e *drill.Exercise) drill.Score {
	t.Helper()
	for e.State() == drill.Playing {
		if m, _, err := e.Hint(t.Context()); err != nil || try(t, e, m.String()).Refused {
			t.Fatalf("%s: the hint %v was refused (%v)", e.Position().FEN(), m, err)
		}
	}
	if e.State() != drill.Reached {
		t.Fatalf("failed after %v", e.Moves())
	}
	return must(e.Score(t.Context()))
}

func TestHintsArePerfectAndSoIsTheDefence(t *testing.T) {
	for _, test := range []struct {
		fen  string
		goal drill.Goal
		want drill.Score
	}{
		{"8/8/8/8/8/2k5/1R6/K7 w - - 90 80", drill.Mate, drill.Score{Played: 16, Best: 16, Exact: true}},
		{"8/8/8/8/8/6k1/P7/5K2 w", drill.Win, drill.Score{Played: 5, Left: 8, Best: 13, Exact: true}},
		{"8/8/8/8/1P6/5k2/8/7K b", drill.Hold, drill.Score{Played: 4, Exact: true}},
		{"8/8/8/8/4k3/8/1Q6/K7 b", drill.Resist, drill.Score{Played: 10, Best: 10, Exact: true}},
	} {
		if got := followHints(t, begin(t, test.fen, test.goal)); got != test.want {
			t.Errorf("%s: got %+v, want %+v", test.fen, got, test.want)
		}
	}
}

func TestTheOtherSideMayMoveFirst(t *testing.T) {
	pos := must(chess.ParseFEN("8/8/8/8/4k3/8/1Q6/K7 b"))
	white, black := must(drill.GoalOf(t.Context(), tables, pos, chess.White)), must(drill.GoalOf(t.Context(), tables, pos, chess.Black))
	got := followHints(t, must(drill.New(t.Context(), tables, pos, chess.White, white)))
	if white != drill.Mate || black != drill.Resist || got.Played != 10 || got.Best != 10 {
		t.Errorf("goals %v and %v, score %+v", white, black, got)
	}
}

func TestAMistakeIsRefusedAndASlowMoveCounted(t *testing.T) {
	e := begin(t, "4k3/8/8/4K3/4P3/8/8/8 w", drill.Mate)
	if f := try(t, e, "e5d4"); !f.Refused || f.Reason.Term != endgame.MissesKeySquares || e.Position() != e.Start() {
		t.Errorf("got %+v", f)
	}
	try(t, e, "e5e6")
	slow := must(tables.Moves(t.Context(), e.Position()))[3]
	f := try(t, e, slow.Move.String())
	if score := followHints(t, e); f.Refused || f.Lost == 0 || score.Played != score.Best+f.Lost {
		t.Errorf("got %+v, then %+v", f, score)
	}
	if _, err := e.Play(t.Context(), slow.Move); !errors.Is(err, drill.ErrOver) {
		t.Errorf("after the mate: got %v", err)
	}
}

func TestTheFiftyMoveRuleStopsDawdling(t *testing.T) {
	e, stopped := begin(t, "8/8/8/4k3/8/8/8/R3K3 w", drill.Mate), 0
	for e.State() == drill.Playing {
		choices := must(tables.Moves(t.Context(), e.Position()))
		for i := len(choices) - 1; ; i-- { // the slowest move that is allowed
			f := try(t, e, choices[i].Move.String())
			if !f.Refused {
				break
			} else if f.TooSlow {
				stopped++
			}
		}
	}
	if e.State() != drill.Reached || e.Played() != 50 || stopped == 0 {
		t.Errorf("state %v after %d moves, %d stopped", e.State(), e.Played(), stopped)
	}
}

func TestTheAttackerOfADrawPushesItsPawnToTheEnd(t *testing.T) {
	e := begin(t, "8/4k3/4P3/4K3/8/8/8/8 b", drill.Hold)
	if followHints(t, e); chess.NewGameFrom(e.Position()).State() != chess.Stalemate {
		t.Errorf("ended with %v", e.Moves())
	}
}

func TestRookEndings(t *testing.T) {
	if testing.Short() {
		t.Skip("searches")
	}
	e := begin(t, lucena, drill.Win)
	if f := try(t, e, "c1c2"); !f.Refused || f.Reason.Term != endgame.Hangs {
		t.Errorf("got %+v", f)
	}
	if m, r, _ := e.Hint(t.Context()); m.String() != "c1d1" || r.Term != endgame.DrivesFromPawn {
		t.Errorf("got %v, %v", m, r)
	}
	e = begin(t, "4k3/R7/7r/3KP3/8/8/8/8 b", drill.Hold)
	if f := try(t, e, "h6h8"); !f.Refused || f.Reason.Term != endgame.LosesPiece {
		t.Errorf("got %+v", f)
	}
	e = begin(t, "4k3/7R/r3P3/4K3/8/8/8/8 b", drill.Hold)
	if f := try(t, e, "a6b6"); !f.Refused || f.Reason.Term != endgame.StaysPassive {
		t.Errorf("got %+v", f)
	}
	if f := try(t, e, "a6a1"); f.Refused || f.Reason.Term != endgame.ChecksFromBehind {
		t.Errorf("got %+v", f)
	}
}

func TestCancellingLeavesTheExerciseAsItWas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	e := begin(t, lucena, drill.Win)
	if _, err := e.Play(ctx, chess.Move{From: chess.C1, To: chess.D1}); !errors.Is(err, context.Canceled) || len(e.Moves()) != 0 {
		t.Errorf("got %v, after %v", err, e.Moves())
	}
}

func TestPatternGivesFreshPositionsThatMeetItsConditions(t *testing.T) {
	p := drill.Pattern{Goal: drill.Win, Idea: endgame.TakesOpposition, Trap: endgame.PushesTooSoon, MaxGood: 1, Zones: []drill.Zone{
		{Piece: chess.Piece{Role: chess.King}, From: chess.F4, To: chess.C3},
		{Piece: chess.Piece{Role: chess.Pawn}, From: chess.C3, To: chess.F4},
		{Piece: chess.Piece{Role: chess.King, Color: chess.Black}, From: chess.C6, To: chess.F7},
	}}
	random, seen := rand.New(rand.NewPCG(1, 2)), map[chess.Position]bool{}
	for range 10 {
		pos := must(p.Position(t.Context(), tables, random))
		seen[pos] = true
		choices := must(tables.Moves(t.Context(), pos))
		if r := must(endgame.Purpose(t.Context(), tables, pos, choices[0].Move)); r.Term != p.Idea || choices[1].Outcome != tablebase.Draw {
			t.Errorf("%s: %v, %v", pos.FEN(), r, choices)
		}
	}
	if len(seen) < 6 {
		t.Errorf("only %d different positions", len(seen))
	}
	if _, err := (drill.Pattern{}).Position(t.Context(), tables, random); !errors.Is(err, drill.ErrNoPosition) {
		t.Errorf("with no piece: got %v", err)
	}
}
