package review

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/endgameterms"
	"example.com/game/cmd/game/internal/chessui/motifs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

// Sentence says why a move is a mistake: "Dg4 laisse la dame en prise : Fxg4." ok
// is false for a good move, or if the coach has no reason.
func Sentence(v robot.Verdict, notation chess.Notation) (_ text.Message, ok bool) {
	if v.Grade == robot.Good {
		return text.Message{}, false
	}
	return explanation{v, coach.Explain(v), notation}.sentence()
}

// Refutation says what is wrong with a move that was tried, without giving the right one away.
func Refutation(v robot.Verdict, notation chess.Notation) text.Message {
	allowed := slices.DeleteFunc(coach.Explain(v), func(r coach.Reason) bool { return r.Motif.Missed() })
	if sentence, ok := (explanation{v, allowed, notation}).sentence(); ok {
		return sentence
	}
	played := v.Position.SAN(v.Played.Move(), notation)
	next, _ := v.Position.Play(v.Played.Move())
	if len(v.Played.Moves) < 2 {
		return fallsShort.With(played, after(v))
	}
	return answered.With(played, motifs.Moves(next, head(v.Played, 4)[1:], notation), after(v))
}

// An explanation puts the first of a move's reasons in words.
type explanation struct {
	robot.Verdict
	reasons  []coach.Reason
	notation chess.Notation
}

func (e explanation) sentence() (_ text.Message, ok bool) {
	if sentence, ok := endgameterms.Mistake(e.Verdict, e.notation); ok {
		return sentence, true
	}
	if len(e.reasons) == 0 {
		return text.Message{}, false
	}
	r, from := e.reasons[0], e.Position
	if !r.Motif.Missed() {
		from, _ = from.Play(e.Played.Move())
	}
	played := e.Position.SAN(e.Played.Move(), e.notation)
	if len(r.Moves) == 0 {
		return shortSentence.With(played, e.clause(from, r)), true
	}
	return sentence.With(played, e.clause(from, r), motifs.Moves(from, r.Moves, e.notation)), true
}

// find returns a lesser reason, which may refine the first.
func (e explanation) find(motif coach.Motif) (coach.Reason, bool) {
	i := slices.IndexFunc(e.reasons, func(r coach.Reason) bool { return r.Motif == motif })
	if i < 0 {
		return coach.Reason{}, false
	}
	return e.reasons[i], true
}
