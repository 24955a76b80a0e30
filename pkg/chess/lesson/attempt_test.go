package lesson_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/lesson"
)

func play(t *testing.T, a lesson.Attempt, moves string) (_ lesson.Attempt, err error) {
	t.Helper()
	for word := range strings.FieldsSeq(moves) {
		m, bad := chess.ParseUCI(word)
		if bad != nil || err != nil {
			t.Fatal(word, bad, err)
		}
		a, err = a.Play(m)
	}
	return a, err
}

func TestWrongMovesHaveAReasonAndAReply(t *testing.T) {
	const (
		corner = "white: Kf6 Qg1;black: Kh8;"
		fork   = "white: Kg1 Nd5 h2;black: Ke8 Ra8 h7;goal: win 5 in 2"
		opened = "moves: e4 e5;goal: develop"
	)
	for _, test := range []struct{ exercise, moves, want string }{
		{"white: Ra1 b2;only: rook;stars: h8;goal: stars", "b2b3", "wrong piece"},
		{"white: g2;only: pawn;stars: g3;goal: stars", "g2g4", "dead end"},
		{"white: g7;stars: a1;goal: stars", "g7g8b", "dead end"},
		{"white: Qd1;black: d5 e6;goal: capture-all", "d1d5", "loses material: e6d5"},
		{"white: Ke2;black: Kg8 Re8;goal: flee", "e2e1", "exposes the king, marks [e8]"},
		{"white: Rd4;black: Bg7 Nb6;goal: safe", "d4d5", "loses material: b6d5, wins [] loses [rook]"},
		{"white: Qd1 c4;black: Nd5 e6;goal: win 3", "d1d5", "loses material: e6d5, wins [knight pawn] loses [queen]"},
		{"white: Re4;black: e6 Bb4;goal: win 3", "e4e6", "wins too little, wins [pawn] loses []"},
		{"white: Re4;black: e6 Bb4;goal: win 3", "e4h4", "wins too little"},
		{"moves: e4 e5 Qh5 Nc6 Bc4;goal: safe", "g8f6", "allows mate: h5f7"},
		{fork, "d5b6", "parried: a8a2"},
		{fork, "g1f1", "parried: a8a2"},
		{"white: Kg1 Bh3 g3 h2;black: Kg8 Nc4 g7 h7;goal: win 3 in 2", "g1f1", "parried: c4b2"},
		{"white: Kg1 Bf1 g2 h2;black: Kg8 Rd5 g7 h7;goal: win 5 in 2", "f1e2", "parried: d5d2"},
		{fork, "d5c7 c7d5", "wins too little"},
		{corner + "goal: mate", "g1g2", "no check, marks [h8]"},
		{corner + "goal: mate", "g1h1", "the king flees: h8g8"},
		{corner + "goal: mate", "g1g8", "the checker is taken: h8g8"},
		{"white: Kg1 Ra1;black: Kh8 Rf7 g7 h7;goal: mate", "a1a8", "the check is blocked: f7f8"},
		{corner + "goal: mate", "g1g6", "stalemates, marks [h8]"},
		{corner + "goal: stalemate", "g1g7", "checkmates"},
		{corner + "goal: stalemate", "g1g5", "no stalemate: h8h7"},
		{corner + "goal: check", "g1g8", "loses material: h8g8, wins [] loses [queen]"},
		{opened, "d1h5", "early queen"},
		{opened, "g1h3", "knight on the rim, marks [g1 f2 f4 g5]"},
		{opened, "a2a3", "misses the goal"},
		{"goal: centre", "e2e3", "misses the goal, marks [d4 e4 d5 e5]"},
		{"white: Ra1;black: Ne6;goal: attack e6", "a1b1", "misses the goal, marks [e6]"},
		{"white: e4 f2;black: Re8;goal: protect e4", "f2f4", "loses material: e8e4, wins [] loses [pawn]"},
		{"white: Nd4 Rh1;black: Bg7;goal: protect d4", "d4f3", "misses the goal, marks [d4]"},
		{"white: Ke1 Rh1;black: Ke8;goal: castle", "e1f1", "misses the goal"},
		{"white: Ke1 Bd3;black: Kg8 Re8;goal: block", "e1d1", "misses the goal, marks [e8]"},
		{"white: Ke1 Bd3;black: Kg8 Re8;goal: flee", "d3e2", "misses the goal, marks [e8]"},
		{"white: Ke1 Bb5;black: Kg8 Re8;goal: take-checker", "b5e2", "misses the goal, marks [e8]"},
		{"white: Kg1 e5;black: Kg8 d7;turn: black;moves: d5;goal: en-passant", "e5e6", "misses the goal, marks [d5]"},
	} {
		after, err := play(t, exercise(t, test.exercise).Start(), test.moves)
		got := ""
		if m, ok := errors.AsType[*lesson.Mistake](err); ok {
			got = strings.TrimPrefix(m.Error(), "lesson: ")
			if len(m.Diagram.Marked) > 0 {
				got += fmt.Sprint(", marks ", m.Diagram.Marked)
			}
			if m.Won != nil || m.Lost != nil {
				got += fmt.Sprintf(", wins %v loses %v", m.Won, m.Lost)
			}
		}
		if got != test.want || after.Done() {
			t.Errorf("%s: %s: %q (%v); want %q", test.exercise, test.moves, got, err, test.want)
		}
	}
}

func TestADetourIsAllowedAndOnlyStoppingCollectsAStar(t *testing.T) {
	e := exercise(t, "white: Ra1;stars: a3 a5;goal: stars")
	a, err := play(t, e.Start(), "a1a5 a5b5 b5b3")
	if stars := a.Diagram().Stars; err != nil || a.Done() || fmt.Sprint(stars) != "[a3]" {
		t.Fatal(stars, err)
	}
	if a = a.Solve(); !a.Done() || len(a.Steps()) != 4 || e.Fewest() != 2 {
		t.Errorf("done %v in %d moves, at best %d", a.Done(), len(a.Steps()), e.Fewest())
	}
	if _, err := a.Play(chess.Move{From: chess.A3, To: chess.A4}); !errors.Is(err, lesson.ErrNotExpected) {
		t.Errorf("after the end: %v", err)
	}
}

func TestAMoveOffTheTeachersLineMeetsTheBestDefence(t *testing.T) {
	e := exercise(t, "white: Kg1 Re1 Ne4 f2 g2;black: Ke8 Qh5;goal: win 9 in 2;answer: Nf6 Kf7 Nxh5")
	for moves, want := range map[string]string{"e4f6": "e8f7", "e4g3": "h5e2"} {
		if a, err := play(t, e.Start(), moves); err != nil || a.Done() || a.Steps()[1].Move.String() != want || !a.Solve().Done() {
			t.Errorf("%s: %v, %v", moves, a.Steps(), err)
		}
	}
}

func TestNamingASquare(t *testing.T) {
	a := exercise(t, "white:;goal: square e4").Start()
	_, err := a.Name(chess.D4)
	if m, ok := errors.AsType[*lesson.Mistake](err); !ok || m.Reason != lesson.WrongSquare || !m.Diagram.At(chess.D4).Marked {
		t.Errorf("d4: %v", err)
	}
	if a, err = a.Name(chess.E4); err != nil || !a.Done() {
		t.Errorf("e4: %v", err)
	}
}

func TestAnExerciseWithNoSolutionIsNeverDone(t *testing.T) {
	for _, lines := range []string{"white: Bc1;stars: d1;goal: stars", "goal: mate"} {
		if e := exercise(t, lines); e.Start().Solve().Done() || e.Fewest() != 0 || e.Start().Hint() != (chess.Move{}) {
			t.Errorf("%s is solved", lines)
		}
	}
}
