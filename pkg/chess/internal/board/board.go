// Package board measures the board and looks a move ahead, for the packages that
// explain chess.
package board

import (
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

// After returns the position after a move that is known to be legal.
func After(pos chess.Position, m chess.Move) chess.Position {
	next, _ := pos.Play(m)
	return next
}

// Unpack returns the move that a search has packed.
func Unpack(m core.Move) chess.Move {
	return chess.Move{From: chess.Square(m.From()), To: chess.Square(m.To()), Promotion: chess.Role(m.Promotion())}
}

// Distance counts a king's steps between two squares.
func Distance(a, b chess.Square) int { return max(FilesApart(a, b), RanksApart(a, b)) }

// FilesApart is 0 for two squares of one file, and 1 for neighbouring files.
func FilesApart(a, b chess.Square) int { return max(a.File()-b.File(), b.File()-a.File()) }

// RanksApart is like [FilesApart], for ranks.
func RanksApart(a, b chess.Square) int { return max(a.Rank()-b.Rank(), b.Rank()-a.Rank()) }

// RelativeRank returns the rank of a square as a side counts it, from 1 at home to 8.
func RelativeRank(side chess.Color, s chess.Square) int {
	if side == chess.Black {
		return 9 - s.Rank()
	}
	return s.Rank()
}
