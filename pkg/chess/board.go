package chess

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

// Board is the placement of the pieces and the turn number. Unlike a Position it
// can be edited freely, and may be impossible. Its text is the list form:
//
//	[[[["TN"],["CN"],...],...,[...,["CB"],["TB"]]],0]
type Board struct {
	Cells [8][8]Piece // rank 8 first, file A first
	Turn  int         // half-moves played; even when White is to move
}

// Board returns the position's placement and turn.
func (p Position) Board() Board {
	b := Board{Turn: p.Ply()}
	for s := range NoSquare {
		b.Cells[8-s.Rank()][s.File()] = p.PieceAt(s)
	}
	return b
}

// Position returns the position that the board stands for, or a
// [*PositionError]. A side in check is the side to move, whatever the turn
// number. Castling is allowed where king and rook stand on their home squares,
// and there is no en passant.
func (b Board) Position() (Position, error) {
	setup, err := b.setup()
	if err != nil {
		return Position{}, err
	}
	p, err := build(&setup)
	if e, ok := errors.AsType[*PositionError](err); ok && e.Flaw == OpponentInCheck {
		setup.Ply++
		return build(&setup)
	}
	return p, err
}

func (b Board) setup() (core.Setup, error) {
	setup := core.Setup{Ply: b.Turn}
	if b.Turn < 0 || b.Turn > MaxCounter {
		return setup, flawIn(BadCounter, strconv.Itoa(b.Turn))
	}
	for s := range NoSquare {
		switch piece := b.At(s); {
		case piece.Role > King || piece.Color > Black:
			return setup, &PositionError{Flaw: BadPiece, Rank: s.Rank(), Text: fmt.Sprint(piece.Role, piece.Color)}
		case piece.Role != NoRole:
			setup.Board[s] = piece.pack()
		}
	}
	setup.Castling = ordinaryCastling(&setup.Board)
	return setup, nil
}

// String returns the list form, which is JSON.
func (b Board) String() string {
	ranks := make([]string, 0, 8)
	for _, rank := range b.Cells {
		cells := make([]string, 0, 8)
		for _, piece := range rank {
			if code := piece.String(); code != "" {
				cells = append(cells, `["`+code+`"]`)
			} else {
				cells = append(cells, "[]")
			}
		}
		ranks = append(ranks, "["+strings.Join(cells, ",")+"]")
	}
	return fmt.Sprintf("[[%s],%d]", strings.Join(ranks, ","), b.Turn)
}

// MarshalJSON returns the list form.
func (b Board) MarshalJSON() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalJSON reads the list form.
func (b *Board) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	board, err := ParseBoard(string(data))
	if err == nil {
		*b = board
	}
	return err
}

// ParsePosition reads a FEN or the list form. An error is a [*PositionError].
func ParsePosition(s string) (Position, error) {
	s = strings.TrimSpace(fold(s))
	if !strings.HasPrefix(s, "[") || hasPrefixFold(s, "[fen") {
		return ParseFEN(s)
	}
	board, err := ParseBoard(s)
	if err != nil {
		return Position{}, err
	}
	return board.Position()
}
