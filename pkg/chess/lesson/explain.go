package lesson

import (
	"slices"

	"example.com/game/pkg/chess"
)

func (a Attempt) mistake(reason Reason, s Step, reply chess.Move, marked ...chess.Square) *Mistake {
	m, last := &Mistake{Reason: reason, Played: s}, s
	if reply != (chess.Move{}) {
		m.Reply = Step{s.After(), reply}
		last = m.Reply
	}
	m.Diagram = a.diagramOf(last.After(), last.Move)
	m.Diagram.Marked = marked
	return m
}

// exposedKing shows an illegal move as if it had been played.
func (a Attempt) exposedKing(s Step, attackers []chess.Square) *Mistake {
	d := a.diagramOf(s.Before, s.Move)
	d.Board = d.Board.With(s.Move.From, chess.Piece{}).With(s.Move.To, s.Before.PieceAt(s.Move.From))
	d.Check, d.Marked = true, attackers
	return &Mistake{Reason: ExposesKing, Played: s, Diagram: d}
}

// explain finds the plainest reason why a legal move does not meet the goal.
func (a Attempt) explain(s Step) *Mistake {
	goal, after := a.exercise.Goal, s.After()
	king := after.King(after.Turn())
	switch {
	case isStalemate(after):
		return a.mistake(Stalemates, s, chess.Move{}, king)
	case goal.Kind == Stalemate && isMate(after):
		return a.mistake(Checkmates, s, chess.Move{})
	case goal.Kind == Stalemate:
		return a.mistake(NoStalemate, s, orderedMoves(after)[0])
	case (goal.Kind == Check || goal.Kind == Mate && a.movesLeft() == 1) && !after.InCheck():
		return a.mistake(NoCheck, s, chess.Move{}, king)
	case goal.Kind == Mate && a.movesLeft() == 1:
		return a.escapeFromCheck(s)
	}
	// A piece left unprotected is best shown by its capture.
	loss := a.loss(s)
	switch {
	case !goal.isMetBy(s) && (goal.Kind != Protect || loss.Reason == WinsTooLittle):
		return a.missedGoal(s)
	case loss.Reason == WinsTooLittle && a.movesLeft() > 1 && (goal.Kind == Mate || len(loss.Won) == 0):
		reply := a.defence(s)
		stillThere := slices.DeleteFunc(s.Targets(), func(target chess.Square) bool { return target == reply.From })
		return a.mistake(Parried, s, reply, stillThere...)
	}
	return loss
}

// defence returns a best reply to a wrong first move: if it can, one that also spoils
// the solution, since a player who saw it still there would not believe the verdict.
func (a Attempt) defence(s Step) chess.Move {
	solution, wrong := a.Hint(), a.with(s)
	if solution.From == s.Move.From {
		solution.From = s.Move.To
	}
	best, line := search(wrong.pos, 2, -wrong.balance, -infinity, infinity)
	fallback := line[0]
	for _, reply := range orderedMoves(wrong.pos) {
		next := wrong.with(Step{wrong.pos, reply})
		if score, _ := search(next.pos, 1, next.balance, -best, -best+1); -score < best {
			continue
		}
		if next.pos.InCheck() { // it may only put the solution off
			fallback = reply
		} else if next.pos.Validate(solution) != nil || !next.meetsGoal(Step{next.pos, solution}, 2) {
			return reply
		}
	}
	return fallback
}

// loss plays out the mate or the captures that follow a move. If they cost the
// player nothing, the reason is [WinsTooLittle].
func (a Attempt) loss(s Step) *Mistake {
	score, line := search(s.After(), 0, -gain(s.Before, s.Move), -infinity, infinity)
	reason, reply := WinsTooLittle, chess.Move{}
	if len(line) > 0 {
		reply = line[0]
	}
	switch {
	case score == mateScore && len(line) == 1:
		return a.mistake(AllowsMate, s, reply)
	case score > 0:
		reason = LosesMaterial
	}
	m, pos := a.mistake(reason, s, reply), s.Before
	for _, move := range slices.Concat([]chess.Move{s.Move}, line) {
		switch taken := pos.Captured(move); {
		case taken.Role == chess.NoRole:
		case taken.Color == s.Before.Turn():
			m.Lost = append(m.Lost, taken.Role)
		default:
			m.Won = append(m.Won, taken.Role)
		}
		pos, _ = pos.Play(move)
	}
	return m
}

func (a Attempt) escapeFromCheck(s Step) *Mistake {
	reply, reason := Step{s.After(), orderedMoves(s.After())[0]}, CheckBlocked
	switch {
	case reply.takesChecker():
		reason = CheckerTaken
	case reply.Role() == chess.King:
		reason = KingFlees
	}
	return a.mistake(reason, s, reply.Move)
}

func (a Attempt) missedGoal(s Step) *Mistake {
	var marked []chess.Square
	reason := MissesGoal
	switch goal := a.exercise.Goal; {
	case goal.Kind == Attack || goal.Kind == Protect:
		marked = []chess.Square{goal.Square}
	case goal.Kind == Flee || goal.Kind == Block || goal.Kind == TakeChecker:
		marked = checkers(s.Before)
	case goal.Kind == EnPassant:
		marked = []chess.Square{a.exercise.LastMove.To}
	case goal.Kind == Centre:
		marked = centre()
	case goal.Kind == Develop && s.Role() == chess.Queen:
		reason = EarlyQueen
	case goal.Kind == Develop && s.Role() == chess.Knight && onRim(s.Move.To):
		reason = KnightOnRim
		for square := range chess.NoSquare {
			if slices.Contains(s.After().Attackers(square, s.Before.Turn()), s.Move.To) {
				marked = append(marked, square)
			}
		}
	}
	return a.mistake(reason, s, chess.Move{}, marked...)
}
