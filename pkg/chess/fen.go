package chess

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

const (
	fenPieces   = " PNBRQK  pnbrqk" // by core.Piece
	fenCastling = "KQkq"            // by bit of core.Castling
)

// ParseFEN reads a position in Forsyth-Edwards Notation. The two counters may be
// missing. Castling rights and an en passant square that the board does not
// support are dropped. An error is a [*PositionError].
func ParseFEN(fen string) (Position, error) {
	fields := [6]string{2: "-", 3: "-", 4: "0", 5: "1"}
	n := 0
	for field := range strings.FieldsSeq(fen) {
		if name := variantOf(n, field); name != "" {
			return Position{}, flawIn(Variant, name)
		}
		if n == len(fields) {
			return Position{}, flawIn(BadSyntax, field)
		}
		fields[n] = field
		n++
	}
	var setup core.Setup
	if err := parsePlacement(&setup, fields[0]); err != nil {
		return Position{}, err
	}
	if err := parseRights(&setup, fields[2], fields[3]); err != nil {
		return Position{}, err
	}
	if err := parseCounters(&setup, fields[1], fields[4], fields[5]); err != nil {
		return Position{}, err
	}
	return build(&setup)
}

// variantOf names the variant whose extension of FEN a field uses, if any.
func variantOf(index int, field string) string {
	switch {
	case index == 0 && strings.Count(field, "/") == 7 && (strings.HasSuffix(field, "]") || strings.Contains(field, "~")):
		return "Crazyhouse"
	case index == 2 && strings.Trim(field, "KQkq") != "" && strings.Trim(field, "KQkqABCDEFGHabcdefgh") == "":
		return "Chess960"
	case index >= 4 && strings.LastIndexByte(field, '+') > 0:
		return "Three-check"
	}
	return ""
}

func parsePlacement(setup *core.Setup, placement string) error {
	if ranks := strings.Count(placement, "/") + 1; ranks != 8 {
		return &PositionError{Flaw: BadRankCount, Count: ranks}
	}
	rank := 8
	for row := range strings.SplitSeq(placement, "/") {
		file := 0
		for _, letter := range row {
			if '1' <= letter && letter <= '9' {
				file += int(letter - '0')
				continue
			}
			piece := strings.IndexRune(fenPieces, letter)
			if piece <= 0 {
				return &PositionError{Flaw: BadPiece, Rank: rank, Text: string(letter)}
			}
			if file < 8 {
				setup.Board[SquareAt(file, rank)] = core.Piece(piece)
			}
			file++
		}
		if file != 8 {
			return &PositionError{Flaw: BadRankLength, Rank: rank, Count: file}
		}
		rank--
	}
	return nil
}

func parseRights(setup *core.Setup, castling, enPassant string) error {
	if castling != "-" {
		for _, letter := range castling {
			bit := strings.IndexRune(fenCastling, letter)
			if bit < 0 {
				return flawIn(BadCastling, castling)
			}
			setup.Castling |= 1 << bit
		}
	}
	setup.EnPassant = core.Square(squareNamed(enPassant))
	if setup.EnPassant == core.NoSquare && enPassant != "-" {
		return flawIn(BadEnPassant, enPassant)
	}
	return nil
}

func parseCounters(setup *core.Setup, turn, halfmoves, fullmove string) (err error) {
	switch turn {
	case "w", "W":
	case "b", "B":
		setup.Ply = 1
	default:
		return flawIn(BadTurn, turn)
	}
	if setup.Halfmoves, err = parseCounter(halfmoves); err != nil {
		return err
	}
	number, err := parseCounter(fullmove)
	setup.Ply += 2 * max(0, number-1) // some programs count from 0
	return err
}

func parseCounter(s string) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < 0 || n > MaxCounter {
		return 0, flawIn(BadCounter, s)
	}
	return n, nil
}

// FEN returns the position in Forsyth-Edwards Notation. It names an en passant
// square only when the capture is legal.
func (p Position) FEN() string {
	c := p.core()
	fen := make([]byte, 0, 96)
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch piece, last := c.PieceAt(core.MakeSquare(file, rank)), len(fen)-1; {
			case piece != core.NoPiece:
				fen = append(fen, fenPieces[piece])
			case file > 0 && fen[last] < '8':
				fen[last]++
			default:
				fen = append(fen, '1')
			}
		}
		fen = append(fen, '/')
	}
	fen = append(fen[:len(fen)-1], ' ', "wb"[c.Turn()], ' ')
	for bit := range len(fenCastling) {
		if c.Castling()&(1<<bit) != 0 {
			fen = append(fen, fenCastling[bit])
		}
	}
	if c.Castling() == 0 {
		fen = append(fen, '-')
	}
	return fmt.Sprintf("%s %v %d %d", fen, c.EnPassant(), c.HalfmoveClock(), p.FullmoveNumber())
}

// String returns the position's FEN.
func (p Position) String() string { return p.FEN() }
