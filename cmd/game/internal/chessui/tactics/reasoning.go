package tactics

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/puzzle"
)

// reasoning tells why a solution works, in a paragraph: the point of the first move,
// then what the defence runs into. Of a long line it tells the last two moves.
func reasoning(p puzzle.Puzzle, notation chess.Notation) []text.Message {
	const mostLaterSteps = 2
	steps := puzzle.Explain(p)
	for len(steps) > 0 && steps[len(steps)-1].Idea == puzzle.Improves {
		steps = steps[:len(steps)-1]
	}
	if len(steps) == 0 {
		return nil
	}
	sentences := []text.Message{sentence.With(stepClause(steps[0], notation))}
	var between []text.Message // the moves since the last one that was told
	for i := 1; i < len(steps); i++ {
		previous, step := steps[i-1], steps[i]
		afterMove, _ := previous.Position.Play(previous.Move)
		between = append(between, text.Literal(afterMove.SAN(previous.Reply, notation)))
		if i < len(steps)-1 && (i < len(steps)-mostLaterSteps || step.Idea == puzzle.Improves) {
			between = append(between, text.Literal(step.Position.SAN(step.Move, notation)))
			continue
		}
		link := afterDefence
		if len(between) == 1 && len(afterMove.LegalMoves()) == 1 {
			link = onlyDefence
		}
		sentences = append(sentences, link.With(text.Join(" ", between...), stepClause(step, notation)))
		between = nil
	}
	return []text.Message{text.Join(" ", sentences...)}
}

// stepClause gives a move and its point: "Cc7+ fait échec et attaque la tour…".
func stepClause(s puzzle.Step, notation chess.Notation) text.Message {
	var clause text.Message
	switch cost := costClause(s); {
	case s.Idea == puzzle.Stalemates:
		after, _ := s.Position.Play(s.Move)
		clause = stalemates.With(phrase.The(s.Position.PieceAt(s.Move.From).Role), after.SAN(s.Reply, notation), phrase.Camp(s.Position.Turn()))
	case s.Sacrifice && (s.Idea == puzzle.Takes || s.Idea == puzzle.Improves):
		clause = cost
	case isOffer(s):
		clause = offerClause(s, cost)
	case !cost.IsZero() && leavesOutCapture(s.Idea):
		clause = both.With(cost, ideaClause(s, notation))
	default:
		clause = ideaClause(s, notation)
	}
	return moveClause.With(s.Position.SAN(s.Move, notation), clause)
}

// costClause says what a move gives or takes on the way, if anything.
func costClause(s puzzle.Step) text.Message {
	taken := s.Position.Captured(s.Move).Role
	switch {
	case s.Move.Promotion != chess.NoRole:
		return promotes.With(phrase.Role(s.Move.Promotion, 1))
	case s.Sacrifice:
		return sacrifices.With(phrase.The(s.Position.PieceAt(s.Move.From).Role))
	case taken != chess.NoRole:
		return ideaClauses[puzzle.Takes].With(phrase.The(taken))
	}
	return text.Message{}
}

// leavesOutCapture reports whether an idea's clause says nothing of what the move takes.
func leavesOutCapture(idea puzzle.Idea) bool {
	return idea >= puzzle.Attacks && idea <= puzzle.EscapesCheck || idea == puzzle.Deflects
}

// isOffer reports whether the point of a move is that it gets taken.
func isOffer(s puzzle.Step) bool {
	return s.Idea >= puzzle.Deflects && s.Idea <= puzzle.Outnumbers && s.Reply.To == s.Move.To
}

func offerClause(s puzzle.Step, cost text.Message) text.Message {
	if cost.IsZero() {
		cost = offers.With(phrase.The(s.Position.PieceAt(s.Move.From).Role))
	}
	switch {
	case s.Idea == puzzle.Deflects:
		return offerDeflects.With(cost, phrase.The(s.Pieces[0].Role), guarded(s))
	case s.Idea == puzzle.Outnumbers && s.Pieces[0].Role == s.Position.PieceAt(s.Move.From).Role:
		return ideaClauses[s.Idea].With(cost, anotherAttacker, s.Square)
	}
	return ideaClauses[s.Idea].With(cost, phrase.The(s.Pieces[0].Role), s.Square)
}

// guarded names the piece or the square that a defender was needed for.
func guarded(s puzzle.Step) text.Message {
	if len(s.Pieces) > 1 {
		return pieceOn.With(phrase.The(s.Pieces[1].Role), s.Square)
	}
	return theSquare.With(s.Square)
}

func ideaClause(s puzzle.Step, notation chess.Notation) text.Message {
	var pieces []any
	for _, piece := range s.Pieces {
		pieces = append(pieces, phrase.The(piece.Role))
	}
	switch s.Idea {
	case puzzle.Promotes:
		return promotes.With(phrase.Role(s.Pieces[0].Role, 1))
	case puzzle.RemovesGuard, puzzle.Deflects:
		return ideaClauses[s.Idea].With(pieces[0], guarded(s))
	case puzzle.Forks:
		return forkClause(s.Pieces[0].Role, s.Pieces[1].Role)
	case puzzle.Discovers:
		if len(pieces) > 2 && s.Pieces[2].Role == chess.King {
			return discoversAndChecks.With(pieces...)
		} else if len(pieces) > 2 {
			return discoversAndAttacks.With(pieces...)
		}
	case puzzle.Attacks:
		if len(pieces) > 1 {
			return attacksSecond.With(pieces...)
		}
	case puzzle.ThreatensMate, puzzle.Prepares:
		after, _ := s.Position.Play(s.Move)
		again, _ := after.Pass()
		threat := again.SAN(s.Threat, notation)
		if len(pieces) > 0 {
			return attacksAndThreatensMate.With(pieces[0], threat)
		}
		return ideaClauses[s.Idea].With(threat)
	}
	return ideaClauses[s.Idea].With(pieces...)
}

func forkClause(first, second chess.Role) text.Message {
	switch first {
	case chess.King:
		return forksKing.With(phrase.The(second))
	case second:
		return forksPair.With(phrase.Role(first, 2))
	}
	return ideaClauses[puzzle.Forks].With(phrase.The(first), phrase.The(second))
}
