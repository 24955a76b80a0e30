package lesson

import (
	"fmt"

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
