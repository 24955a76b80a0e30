package mate_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/mate"
)

func TestAttempt(t *testing.T) {
	const ladder = "8/7k/8/8/8/8/1R6/R5K1 w"
	for _, c := range []struct {
		fen, moves   string
		limit        int
		over, solved bool
	}{
		{"7k/8/8/8/8/8/1R6/R5K1 w", "b2b7 a1a8", 2, true, true},
		{"6k1/5ppp/8/8/8/8/8/R5K1 w", "a1a8", 3, true, true},
		{"6k1/5ppp/8/8/8/8/8/R5K1 w", "a1a7", 1, true, false},
		{"7k/8/5K2/8/8/8/8/6Q1 w", "g1g6", 2, true, false}, // stalemate
		{ladder, "a1a6", 2, false, false},
		{ladder, "a1a6 b2b7", 2, true, false},
	} {
		pos, err := chess.ParsePosition(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		attempt := mate.NewAttempt(pos, c.limit)
		for uci := range strings.FieldsSeq(c.moves) {
			move, _ := chess.ParseUCI(uci)
			reply, err := attempt.Reply(t.Context(), move)
			if err = errors.Join(err, attempt.Play(move, reply)); err != nil {
				t.Fatalf("%s, %s: %v", c.fen, uci, err)
			}
		}
		if attempt.Over() != c.over || attempt.Solved() != c.solved {
			t.Errorf("%s, %s: over %t, solved %t", c.fen, c.moves, attempt.Over(), attempt.Solved())
		}
		if err := attempt.Play(chess.Move{}, chess.Move{}); err == nil || errors.Is(err, mate.ErrOver) != c.over {
			t.Errorf("%s, %s: a null move gives %v", c.fen, c.moves, err)
		}
	}
}
