package lesson

import (
	"fmt"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

// Reason says why an answer is wrong.
type Reason uint8

// The reasons, with the squares that each marks on the diagram and the reply that
// shows it.
const (
	WrongSquare   Reason = iota // marks the square named
	WrongPiece                  // only another kind of piece may move
	ExposesKing                 // the move is illegal; marks what would attack the king
	DeadEnd                     // the goal can no longer be reached
	LosesMaterial               // the reply captures
	AllowsMate                  // the reply mates
	WinsTooLittle               // the reply, if any, captures in return
	Parried                     // the reply defends; marks the pieces that the move attacked
	NoCheck                     // marks the opposing king
	KingFlees                   // the reply gets out of check, in this way
	CheckerTaken                // or in this one
	CheckBlocked                // or in this one
	Stalemates                  // marks the opposing king
	Checkmates                  // where stalemate was asked for
	NoStalemate                 // the reply is a move that the opponent still has
	EarlyQueen                  // the queen comes out before the small pieces
	KnightOnRim                 // marks the few squares that the knight reaches from there
	MissesGoal                  // the move is not of the kind asked for; marks the goal's squares
)

// String returns the reason in a few English words.
func (r Reason) String() string {
	return nameOf(r, []string{
		"wrong square", "wrong piece", "exposes the king", "dead end", "loses material", "allows mate", "wins too little",
		"parried", "no check", "the king flees", "the checker is taken", "the check is blocked", "stalemates", "checkmates",
		"no stalemate", "early queen", "knight on the rim", "misses the goal",
	})
}

func nameOf[T ~uint8](value T, names []string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("%T(%d)", value, uint8(value))
}

// Mistake is a wrong answer, played out.
type Mistake struct {
	Reason Reason
	// Played is the wrong move, and Reply the opponent's. Either may be the zero Step.
	Played, Reply Step
	// Diagram is the board after them.
	Diagram diagram.Diagram
	// Won and Lost are the pieces that the player takes and loses once the captures are
	// over, for [LosesMaterial] and [WinsTooLittle] where the opponent plays on.
	Won, Lost []chess.Role
}

func (m *Mistake) Error() string {
	if m.Reply == (Step{}) {
		return "lesson: " + m.Reason.String()
	}
	return fmt.Sprintf("lesson: %v: %v", m.Reason, m.Reply.Move)
}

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
		reply := a.with(s).reply()
		stillThere := slices.DeleteFunc(s.Targets(), func(target chess.Square) bool { return target == reply.From })
		return a.mistake(Parried, s, reply, stillThere...)
	}
	return loss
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
