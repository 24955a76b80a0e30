package phrase

import (
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// Announcement says who plays a legal move, in notation and in words.
func Announcement(pos chess.Position, m chess.Move, notation chess.Notation) text.Message {
	return plays.With(Player(pos.Turn()), pos.SAN(m, notation), Move(pos, m))
}

// A Board is what [Move] needs of a position, which in a lesson may have no king.
type Board interface {
	PieceAt(chess.Square) chess.Piece
	Captured(chess.Move) chess.Piece
	IsCastling(chess.Move) bool
}

// Move describes a move for a player who reads no notation: "cavalier de
// f6 à e4, prend le pion".
func Move(pos Board, m chess.Move) text.Message {
	switch {
	case m == chess.Move{}:
		return passes
	case pos.IsCastling(m) && m.To > m.From:
		return shortCastle
	case pos.IsCastling(m):
		return longCastle
	}
	words := goes.With(Role(pos.PieceAt(m.From).Role, 1), m.From, m.To)
	if captured := pos.Captured(m); captured.Role != chess.NoRole {
		if words = takes.With(words, The(captured.Role)); pos.PieceAt(m.To) != captured {
			words = enPassant.With(words)
		}
	}
	if m.Promotion != chess.NoRole {
		words = becomes.With(words, Role(m.Promotion, 1))
	}
	return words
}

// Numbered writes legal moves as in a book: "12... Cf6 13. e5".
func Numbered(pos chess.Position, moves []chess.Move, notation chess.Notation) string {
	var words []string
	for i, m := range moves {
		if number := strconv.Itoa(pos.FullmoveNumber()); pos.Turn() == chess.White {
			words = append(words, number+".")
		} else if i == 0 {
			words = append(words, number+"...")
		}
		words = append(words, pos.SAN(m, notation))
		if m == (chess.Move{}) {
			pos, _ = pos.Pass()
		} else {
			pos, _ = pos.Play(m)
		}
	}
	return strings.Join(words, " ")
}
