package main

import "example.com/game/pkg/chess"

// hasWonMaterial reports whether the solver, to move in both positions, has won
// material and is ahead.
func hasWonMaterial(start, now chess.Position) bool {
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

func pieceCount(pos chess.Position) int {
	count := 0
	for s := range chess.NoSquare {
		if pos.PieceAt(s).Role != chess.NoRole {
			count++
		}
	}
	return count
}

// isForcing reports whether a move is a capture or a check.
func isForcing(pos chess.Position, m chess.Move) bool {
	after, _ := pos.Play(m)
	return after.InCheck() || pos.Captured(m).Role != chess.NoRole
}

// winsAtOnce reports whether a line wins material with its first move.
func winsAtOnce(pos chess.Position, line []chess.Move) bool {
	if len(line) < 2 {
		return false
	}
	end, _ := pos.Play(line[0])
	end, _ = end.Play(line[1])
	return hasWonMaterial(pos, end)
}
