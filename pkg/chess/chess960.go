package chess

import (
	"errors"
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

// Chess960Starts is the number of starting positions of Chess960.
const Chess960Starts = 960

// ErrChess960Number refuses a number that names no starting position.
var ErrChess960Number = errors.New("chess: a Chess960 start has a number from 0 to 959")

// Chess960Start returns a starting position of Chess960 by its usual number, from
// 0 to 959. Number 518 is the [StartingPosition] of ordinary chess.
func Chess960Start(number int) (Position, error) {
	if number < 0 || number >= Chess960Starts {
		return Position{}, ErrChess960Number
	}
	return Position(core.StartWith(backRank(number))), nil
}

// backRank follows Scharnagl's numbering: the digits of the number, in mixed
// bases, place the bishops, the queen and the knights, and leave three squares
// for a rook, the king and a rook.
func backRank(number int) (rank [8]core.Role) {
	rank[2*(number%4)+1], rank[2*(number/4%4)] = core.Bishop, core.Bishop
	putOnEmpty := func(role core.Role, skip int) {
		for file := range rank {
			if rank[file] != core.NoRole {
				continue
			}
			if skip--; skip < 0 {
				rank[file] = role
				return
			}
		}
	}
	putOnEmpty(core.Queen, number/16%6)
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	putOnEmpty(core.Knight, knights[1])
	putOnEmpty(core.Knight, knights[0])
	for _, role := range [...]core.Role{core.Rook, core.King, core.Rook} {
		putOnEmpty(role, 0)
	}
	return rank
}

// Chess960Number returns the position's number among the starts of Chess960, if
// it is one of them.
func (p Position) Chess960Number() (number int, ok bool) {
	var rank [8]core.Role
	for file := range rank {
		rank[file] = p.core().PieceAt(core.Square(file)).Role()
	}
	if p.Ply() != 0 || slices.Contains(rank[:], core.NoRole) {
		return 0, false
	}
	for number := range Chess960Starts {
		if backRank(number) == rank && p == Position(core.StartWith(rank)) {
			return number, true
		}
	}
	return 0, false
}

// IsChess960 reports whether the position holds a right to castle that ordinary
// chess lacks. Once those rights are gone the two games are one: ask
// [Game.IsChess960] how a game began.
func (p Position) IsChess960() bool { return p.core().IsChess960() }

// IsChess960 reports whether the game started from a position of Chess960.
func (g *Game) IsChess960() bool { return g.start.IsChess960() }

// Chess960UCI returns a move as engines write it under the option UCI_Chess960,
// where castling is always the king's move onto its rook.
func (p Position) Chess960UCI(m Move) string {
	if p.IsCastling(m) {
		m.To = Square(p.core().CastleOf(m.pack()).Rook)
	}
	return m.String()
}
