package lesson

import (
	"slices"

	"example.com/game/pkg/chess"
)

// Kind is a kind of goal.
type Kind uint8

// The kinds of goal. But for [Stalemate], a move that loses material or allows mate
// in one meets none of them.
const (
	NameSquare   Kind = iota // name Goal.Square; no move is played
	CollectStars             // stop on every star and never be taken; the opponent does not move
	CaptureAll               // take every opposing piece, in the same way
	StaySafe                 // any move that loses nothing
	Attack                   // attack the piece on Goal.Square
	Protect                  // defend the piece on Goal.Square, where it stands
	Win                      // win Goal.Points of material within Goal.Moves
	Check                    // give check
	Flee                     // get out of check by moving the king
	Block                    // get out of check by putting a piece in the way
	TakeChecker              // get out of check by taking the piece that gives it
	Mate                     // mate within Goal.Moves
	Stalemate                // stalemate the opponent
	Castle                   // castle on either wing
	EnPassant                // capture en passant
	Centre                   // put a pawn on one of the four central squares
	Develop                  // bring out a bishop, or a knight but not to the rim
)

var kindNames = [...]string{
	"square", "stars", "capture-all", "safe", "attack", "protect", "win", "check", "flee", "block", "take-checker",
	"mate", "stalemate", "castle", "en-passant", "centre", "develop",
}

// String returns the kind's word in a lesson file, such as "capture-all".
func (k Kind) String() string { return nameOf(k, kindNames[:]) }

// Goal is what an exercise asks for.
type Goal struct {
	Kind   Kind
	Square chess.Square // for NameSquare, Attack and Protect
	Points int          // for Win, counted as [Points] does
	Moves  int          // of the player, for Win and Mate: 1 or 2
	Only   chess.Role   // if any, the one kind of piece that may move
}

// IsPath reports whether the goal takes any number of moves, the fewer the better.
func (g Goal) IsPath() bool { return g.Kind == CollectStars || g.Kind == CaptureAll }

// threshold is the least score that meets the goal.
func (g Goal) threshold() int {
	if g.Kind == Mate {
		return mateScore
	}
	return g.Points
}

// allows reports whether the piece of a move is one that may move.
func (g Goal) allows(s Step) bool { return g.Only == chess.NoRole || s.Role() == g.Only }

// isMetBy reports whether a move is of the kind asked for, whatever it costs.
func (g Goal) isMetBy(s Step) bool {
	after, side, to := s.After(), s.Before.Turn(), s.Move.To
	captures := s.Before.Captured(s.Move).Role != chess.NoRole
	switch g.Kind {
	case Attack:
		return slices.Contains(s.Targets(), g.Square)
	case Protect:
		return s.Move.From != g.Square && len(after.Attackers(g.Square, side)) > 0
	case Check:
		return after.InCheck()
	case Flee:
		return s.Role() == chess.King
	case Block:
		return s.Role() != chess.King && !s.takesChecker()
	case TakeChecker:
		return s.takesChecker()
	case Stalemate:
		return isStalemate(after)
	case Castle:
		return s.Before.IsCastling(s.Move)
	case EnPassant:
		return captures && s.Before.PieceAt(to).Role == chess.NoRole
	case Centre:
		return s.Role() == chess.Pawn && slices.Contains(centre(), to)
	case Develop:
		return s.leavesHome() && (s.Role() == chess.Bishop || s.Role() == chess.Knight && !onRim(to))
	}
	return true
}

func centre() []chess.Square { return []chess.Square{chess.D4, chess.E4, chess.D5, chess.E5} }

func onRim(s chess.Square) bool { return s.File() == 0 || s.File() == 7 }
