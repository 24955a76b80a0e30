package main

import "example.com/game/pkg/chess"

// cashed reports whether the solver, to move in both positions, has won
// material and is ahead.
func cashed(start, now chess.Position) bool {
	return lead(now) >= max(lead(start), 0)+2
}

// lead returns the material lead of the side to move, in pawns.
func lead(pos chess.Position) int {
	points := [...]int{chess.Pawn: 1, chess.Knight: 3, chess.Bishop: 3, chess.Rook: 5, chess.Queen: 9, chess.King: 0}
	sum := 0
	for s := range chess.NoSquare {
		if piece := pos.PieceAt(s); piece.Color == pos.Turn() {
			sum += points[piece.Role]
		} else {
			sum -= points[piece.Role]
		}
	}
	return sum
}

func men(pos chess.Position) int {
	count := 0
	for s := range chess.NoSquare {
		if pos.PieceAt(s).Role != chess.NoRole {
			count++
		}
	}
	return count
}

// forcing reports whether a move is a capture or a check.
func forcing(pos chess.Position, m chess.Move) bool {
	after, _ := pos.Play(m)
	return after.InCheck() || pos.Captured(m).Role != chess.NoRole
}
