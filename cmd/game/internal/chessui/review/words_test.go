package review

import (
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

func TestEveryMotifHasItsWords(t *testing.T) {
	if _, err := motifCount.MarshalText(); err == nil {
		t.Fatal("the coach has a motif past motifCount")
	}
	e4, e5 := chess.Move{From: chess.E2, To: chess.E4}, chess.Move{From: chess.E7, To: chess.E5}
	v := robot.Verdict{Position: chess.StartingPosition(), Played: robot.Line{Moves: []chess.Move{e4, e5}}, Best: robot.Line{Moves: []chess.Move{e4}}}
	for motif := range motifCount {
		if p := practiceFor(motif); habitNames[motif].IsZero() || p.lesson.IsZero() && p.theme.IsZero() {
			t.Errorf("%v has no name, or nothing to practise", motif)
		}
		switch motif {
		case coach.BackRank, coach.SmotheredMate, coach.MateThreat: // they only follow another
			continue
		}
		r := coach.Reason{Motif: motif, Moves: []chess.Move{e5}, Targets: []chess.Piece{{Role: chess.Rook}, {Role: chess.Knight}}, Mate: 2}
		if motif.Missed() {
			r.Moves = v.Best.Moves
		}
		sentence, _ := explanation{v, []coach.Reason{r}, chess.English}.sentence()
		if got := sentence.In(text.French); strings.Contains(got, "  ") || strings.Contains(got, "{") {
			t.Errorf("%v: %q", motif, got)
		}
	}
}
