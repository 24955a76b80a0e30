package review

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/endgameterms"
	"example.com/game/cmd/game/internal/chessui/motifs"
	"example.com/game/cmd/game/internal/chessui/phrase"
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

// clause says what the move does. The reason's moves start from a position.
func (e explanation) clause(from chess.Position, r coach.Reason) text.Message {
	switch r.Motif {
	case coach.AllowsMate:
		return e.mate(r)
	case coach.Hangs:
		return e.hanging(r)
	case coach.LosesMaterial:
		return e.loss(from, r)
	case coach.MissesMaterial:
		return e.missedGain(r)
	case coach.HastensMate, coach.MissesMate:
		return clauses[r.Motif].With(r.Mate)
	case coach.Stalemate:
		if len(r.Moves) == 0 {
			return stalemates
		}
	case coach.KingShelter:
		if m := e.Played.Move(); e.Position.PieceAt(m.From).Role == chess.Pawn && (len(r.Moves) == 0 || from.Captured(r.Moves[0]).Role == chess.NoRole) {
			return opensShelter
		}
	case coach.BadTrade:
		if r.Targets[0].Role == r.Targets[1].Role {
			return tradesAlike.With(phrase.The(r.Targets[0].Role))
		}
	default:
		if name := motifs.Tactic(r); !name.IsZero() {
			return allows.With(name)
		}
	}
	var targets []any
	for _, piece := range r.Targets {
		targets = append(targets, phrase.The(piece.Role))
	}
	return clauses[r.Motif].With(targets...)
}

func (e explanation) mate(r coach.Reason) text.Message {
	if _, ok := e.find(coach.BackRank); ok {
		return allowsBackRank
	}
	if _, ok := e.find(coach.SmotheredMate); ok {
		return allowsSmothered
	}
	return allowsMate.With(r.Mate)
}

func (e explanation) hanging(r coach.Reason) text.Message {
	m, piece := e.Played.Move(), phrase.The(r.Targets[0].Role)
	moved, taken := r.Moves[0].To == m.To, e.Position.Captured(m).Role
	clause := hangs.With(piece)
	switch {
	case moved && taken != chess.NoRole:
		clause = takesDefended.With(piece, phrase.The(taken))
	case !moved && (r.Targets[0].Role == chess.Pawn || r.Targets[0] == e.Position.PieceAt(m.From)):
		clause = hangsOn.With(piece, r.Moves[0].To)
	}
	if pin, ok := e.find(coach.Pin); ok && len(pin.Moves) == 1 {
		return becausePinned.With(clause, phrase.The(pin.Targets[0].Role))
	}
	return clause
}

// loss names the piece lost, and how: to more attackers than it has defenders, to a
// sacrifice, or in a trade.
func (e explanation) loss(from chess.Position, r coach.Reason) text.Message {
	lost, square := r.Targets[0], r.Moves[0].To
	attackers, defenders := len(from.Attackers(square, lost.Color.Other())), len(from.Attackers(square, lost.Color))
	if len(r.Targets) == 1 && from.PieceAt(square) == lost && attackers > defenders && defenders > 0 {
		return outnumbered.With(phrase.The(lost.Role), square, attackers, defenders)
	}
	if _, ok := e.find(coach.Sacrifice); ok {
		return allowsSacrifice.With(indefinite(lost.Role))
	}
	if len(r.Targets) > 1 {
		return losesFor.With(indefinite(lost.Role), indefinite(r.Targets[1].Role))
	}
	return loses.With(indefinite(lost.Role))
}

func (e explanation) missedGain(r coach.Reason) text.Message {
	if len(r.Targets) > 0 {
		return missesPiece.With(phrase.The(r.Targets[0].Role))
	}
	// The line is known to win more than the move played, whatever its score.
	tactics := coach.Tactics(e.Position, robot.Line{Moves: e.Best.Moves, Score: max(e.Best.Score, winning)})
	switch {
	case len(tactics) == 0 || len(tactics[0].Targets) == 0:
		return missesPawn
	case motifs.Tactic(tactics[0]).IsZero():
		return missesGain.With(indefinite(tactics[0].Targets[0].Role))
	}
	return misses.With(motifs.Tactic(tactics[0]))
}

// winning is a score at which the coach counts any gain.
const winning robot.Score = 300

// indefinite names a piece that the sentence does not point at: "un fou", but "la dame".
func indefinite(role chess.Role) text.Message {
	if role >= chess.Queen {
		return phrase.The(role)
	}
	return onePiece[role]
}
