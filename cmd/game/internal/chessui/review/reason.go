package review

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/endgameterms"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

// Refutation says what is wrong with a move that was tried, without giving the right one away.
func Refutation(v robot.Verdict, notation chess.Notation) text.Message {
	if sentence, ok := endgameterms.Mistake(v, notation); ok {
		return sentence
	}
	reasons := slices.DeleteFunc(coach.Explain(v), missed)
	if len(reasons) > 0 {
		return why(v, reasons, notation)
	}
	played := v.Position.SAN(v.Played.Move(), notation)
	next, _ := v.Position.Play(v.Played.Move())
	if len(v.Played.Moves) < 2 {
		return fallsShort.With(played, after(v))
	}
	return answered.With(played, sans(next, head(v.Played, 4)[1:], notation), after(v))
}

func missed(r coach.Reason) bool {
	return r.Motif == coach.MissesMate || r.Motif == coach.MissesMaterial
}

// why puts the weightiest reason in a sentence: "Dg4 laisse la dame en prise : Fxg4."
func why(v robot.Verdict, reasons []coach.Reason, notation chess.Notation) text.Message {
	r, from := reasons[0], v.Position
	if !missed(r) {
		from, _ = from.Play(v.Played.Move())
	}
	var fault text.Message
	switch name := tactic(r); {
	case len(reasons) > 1 && reasons[1].Motif == coach.BackRank:
		fault = allowsBackRank
	case r.Motif == coach.AllowsMate:
		fault = allowsMate.With(r.Mate)
	case r.Motif == coach.MissesMate:
		fault = missesMate.With(r.Mate)
	case r.Motif == coach.MissesMaterial:
		fault = missedGain(v, r)
	case r.Motif == coach.Hangs && r.Moves[0].To != v.Played.Move().To && r.Targets[0] == v.Position.PieceAt(v.Played.Move().From):
		fault = hangsOn.With(phrase.The(r.Targets[0].Role), r.Moves[0].To) // not the one that moved
	case r.Motif == coach.Hangs:
		fault = hangs.With(phrase.The(r.Targets[0].Role))
	case !name.IsZero():
		fault = allows.With(name)
	default:
		fault = losesMaterial
	}
	return sentence.With(v.Position.SAN(v.Played.Move(), notation), fault, sans(from, r.Moves, notation))
}

func missedGain(v robot.Verdict, r coach.Reason) text.Message {
	if len(r.Targets) > 0 {
		return missesPiece.With(phrase.The(r.Targets[0].Role))
	}
	if tactics := coach.Tactics(v.Position, v.Best); len(tactics) > 0 && !tactic(tactics[0]).IsZero() {
		return misses.With(tactic(tactics[0]))
	}
	return missesMaterial
}

// tactic names a combination and its targets, or is the zero Message for a motif that is none.
func tactic(r coach.Reason) text.Message {
	name, named := tactics[r.Motif]
	if !named {
		return text.Message{}
	}
	first := phrase.The(r.Targets[0].Role)
	switch {
	case r.Motif == coach.DiscoveredAttack && r.Targets[0].Role == chess.King:
		return discoveredCheck
	case r.Motif != coach.Fork && r.Motif != coach.Skewer:
		return name.With(first)
	case r.Targets[0].Role == r.Targets[1].Role:
		return name.With(both.With(phrase.Role(r.Targets[0].Role, 2)))
	}
	return name.With(text.List([]text.Message{first, phrase.The(r.Targets[1].Role)}))
}

// sans writes a few moves with no numbers, to be read in a sentence.
func sans(pos chess.Position, moves []chess.Move, notation chess.Notation) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = pos.SAN(m, notation)
		pos, _ = pos.Play(m)
	}
	return strings.Join(words, " ")
}
