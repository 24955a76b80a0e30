package lesson

import (
	"slices"

	"example.com/game/pkg/chess"
)

// Step is a move with the position that it is played in.
type Step struct {
	Before chess.Sandbox
	Move   chess.Move
}

// Role returns the kind of piece that moves.
func (s Step) Role() chess.Role { return s.Before.PieceAt(s.Move.From).Role }

// After returns the position that the move leads to.
func (s Step) After() chess.Sandbox {
	after, _ := s.Before.Play(s.Move)
	return after
}

// Targets returns the squares of the opposing pieces that the move puts under a new attack.
func (s Step) Targets() (squares []chess.Square) {
	after, side := s.After(), s.Before.Turn()
	for _, target := range piecesOf(after, side.Other()) {
		before := s.Before.Attackers(target, side)
		if slices.ContainsFunc(after.Attackers(target, side), func(from chess.Square) bool { return !slices.Contains(before, from) }) {
			squares = append(squares, target)
		}
	}
	return squares
}

// takesChecker looks at what is left, since en passant takes on another square.
func (s Step) takesChecker() bool {
	after := s.After()
	return slices.ContainsFunc(checkers(s.Before), func(from chess.Square) bool { return after.PieceAt(from) != s.Before.PieceAt(from) })
}

func (s Step) leavesHome() bool { return s.Move.From.Rank() == 1+7*int(s.Before.Turn()) }

func checkers(pos chess.Sandbox) []chess.Square { return pos.Threats(pos.King(pos.Turn())) }

func piecesOf(pos chess.Sandbox, side chess.Color) (squares []chess.Square) {
	for square := range chess.NoSquare {
		if piece := pos.PieceAt(square); piece.Role != chess.NoRole && piece.Color == side {
			squares = append(squares, square)
		}
	}
	return squares
}

func isMate(pos chess.Sandbox) bool { return pos.InCheck() && len(pos.LegalMoves()) == 0 }

func isStalemate(pos chess.Sandbox) bool {
	return pos.King(pos.Turn()) != chess.NoSquare && !pos.InCheck() && len(pos.LegalMoves()) == 0
}
