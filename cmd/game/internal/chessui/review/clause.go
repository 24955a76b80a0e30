package review

import (
	"example.com/game/cmd/game/internal/chessui/motifs"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/robot"
)

// clause says what the move does. The reason's moves start from a position.
func (e explanation) clause(from chess.Position, r coach.Reason) text.Message {
	switch r.Motif {
	case coach.AllowsMate:
		return allows.With(e.mate(r))
	case coach.ForcedMate:
		return cannotStop.With(e.mate(r))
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
		if len(r.Moves) == 0 {
			return opensShelter
		}
	case coach.PassedPawn:
		if last := len(r.Moves) - 1; last >= 0 && r.Moves[last].From.File() == r.Moves[last].To.File() {
			return passedPawnRuns
		}
	case coach.Pin:
		if victim := from.Captured(r.Moves[0]).Role; victim != chess.NoRole && len(r.Moves) == 1 {
			return becausePinned.With(loses.With(indefinite(victim)))
		}
		return allows.With(motifs.Tactic(r))
	case coach.LosesTime, coach.MissesThreat:
		return tempo(from, r)
	case coach.BadTrade:
		if e.Position.Captured(e.Played.Move()).Role <= chess.Pawn {
			return allowsTrade.With(phrase.The(r.Targets[0].Role))
		}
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
		return backRankMate
	}
	if _, ok := e.find(coach.SmotheredMate); ok {
		return smotheredMate
	}
	return mateInMoves.With(r.Mate)
}

func (e explanation) hanging(r coach.Reason) text.Message {
	m, piece := e.Played.Move(), phrase.The(r.Targets[0].Role)
	moved, taken := r.Moves[0].To == m.To, e.Position.Captured(m).Role
	clause := hangs.With(piece)
	switch {
	case moved && taken != chess.NoRole:
		clause = takesDefended.With(piece, prey(taken))
	case !moved && (r.Targets[0].Role == chess.Pawn || r.Targets[0] == e.Position.PieceAt(m.From)):
		clause = hangsOn.With(piece, r.Moves[0].To)
	}
	if pin, ok := e.find(coach.Pin); ok && len(pin.Moves) == 1 {
		return becausePinned.With(clause)
	}
	return clause
}

// loss names the piece lost, and how: to more attackers than it has defenders, to a
// pawn that promotes, to a threat of mate, to a sacrifice, or in a trade.
func (e explanation) loss(from chess.Position, r coach.Reason) text.Message {
	lost, square := r.Targets[0], r.Moves[0].To
	attackers, defenders := len(from.Attackers(square, lost.Color.Other())), len(from.Attackers(square, lost.Color))
	if len(r.Targets) == 1 && from.PieceAt(square) == lost && attackers > defenders && defenders > 0 {
		return outnumbered.With(phrase.The(lost.Role), square, attackers, defenders)
	}
	if _, ok := e.find(coach.Promotion); ok {
		return allowsPawnRun.With(indefinite(lost.Role))
	}
	if _, ok := e.find(coach.MateThreat); ok {
		return allowsMateThreat.With(indefinite(lost.Role))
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
		return missesPiece.With(prey(r.Targets[0].Role))
	}
	// The line is known to win more than the move played, whatever its score.
	tactics := coach.Tactics(e.Position, robot.Line{Moves: e.Best.Moves, Score: max(e.Best.Score, winning)})
	victim := e.Position.Captured(e.Best.Move()).Role
	switch unnamed := len(tactics) == 0 || len(tactics[0].Targets) == 0; {
	case unnamed && len(r.Moves) == 1:
		return missesPiece.With(indefinite(lastTaken(e.Position, r.Moves)))
	case unnamed:
		return missesGain.With(indefinite(lastTaken(e.Position, r.Moves)))
	case tactics[0].Motif == coach.Pin && victim != chess.NoRole && len(r.Moves) == 1:
		return whosePinned.With(missesPiece.With(prey(victim)))
	case victim != chess.NoRole && e.Position.Captured(e.Played.Move()) == tactics[0].Targets[0] && motifs.Tactic(tactics[0]).IsZero():
		return takesFirst.With(prey(victim)) // the move played takes the other piece too
	case tactics[0].Motif == coach.LosesMaterial && len(tactics[0].Targets) > 1:
		return missesGainFor.With(indefinite(tactics[0].Targets[0].Role), indefinite(tactics[0].Targets[1].Role))
	case motifs.Tactic(tactics[0]).IsZero():
		return missesGain.With(indefinite(tactics[0].Targets[0].Role))
	}
	return misses.With(motifs.Tactic(tactics[0]))
}

// lastTaken returns what the last of some moves takes. A promotion counts as a pawn.
func lastTaken(pos chess.Position, moves []chess.Move) (role chess.Role) {
	for _, m := range moves {
		role = pos.Captured(m).Role
		pos, _ = pos.Play(m)
	}
	return max(role, chess.Pawn)
}

// tempo says what a move that gains time attacks, and first what it takes.
func tempo(from chess.Position, r coach.Reason) text.Message {
	how := attacking.With(phrase.The(r.Targets[0].Role))
	if r.Targets[0].Role == chess.King {
		how = givingCheck
	}
	if victim := from.Captured(r.Moves[0]).Role; victim != chess.NoRole {
		return clauses[r.Motif].With(takesInTime.With(how, prey(victim)))
	}
	return clauses[r.Motif].With(gainsTime.With(how))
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

// prey names a piece that is taken: "le fou", but "un pion", since there are so many.
func prey(role chess.Role) text.Message {
	if role == chess.Pawn {
		return indefinite(role)
	}
	return phrase.The(role)
}
