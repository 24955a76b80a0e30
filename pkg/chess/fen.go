package chess

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

const fenPieces = " PNBRQK  pnbrqk" // by core.Piece

// ParseFEN reads a position in Forsyth-Edwards Notation. The two counters may be
// missing. Castling rights and an en passant square that the board does not
// support are dropped. An error is a [*PositionError].
//
// The FEN may come as it was copied: with underscores or escapes for spaces, or
// within a web address, a PGN tag or a line of EPD, whose hmvc and fmvn are the counters.
//
// A right to castle may name its rook's file, as in Shredder-FEN. K, Q, k and q
// stand for the outermost rooks, as in X-FEN, if the board shows that it comes
// from Chess960; [ParseChess960FEN] always reads them so.
func ParseFEN(fen string) (Position, error) { return parseFEN(fen, false) }

// ParseChess960FEN is [ParseFEN] for a position known to come from Chess960.
func ParseChess960FEN(fen string) (Position, error) { return parseFEN(fen, true) }

func parseFEN(text string, chess960 bool) (Position, error) {
	fen, labelled960, err := unwrapFEN(text)
	if err != nil {
		return Position{}, err
	}
	fields := [6]string{2: "-", 3: "-", 4: "0", 5: "1"}
	n := 0
	for field := range strings.FieldsSeq(fen) {
		if name := variantOf(n, field); name != "" {
			return Position{}, flawIn(Variant, name)
		}
		if n == len(fields) {
			return Position{}, flawIn(BadSyntax, field)
		}
		if field != "-" || n < 4 { // a dash may stand for a counter
			fields[n] = field
		}
		n++
	}
	var setup core.Setup
	if err := parsePlacement(&setup, fields[0]); err != nil {
		return Position{}, err
	}
	castling, err := parseCastlingField(fields[2])
	if err != nil {
		return Position{}, err
	}
	setup.Castling = castling.rooks(&setup, chess960 || labelled960)
	setup.EnPassant = core.Square(squareNamed(fields[3]))
	if setup.EnPassant == core.NoSquare && fields[3] != "-" {
		return Position{}, flawIn(BadEnPassant, fields[3])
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
	case index >= 4 && strings.LastIndexByte(field, '+') > 0:
		return "Three-check"
	}
	return ""
}

func parsePlacement(setup *core.Setup, placement string) error {
	if strings.Count(placement, "/") == 8 { // some programs end every rank with a slash
		placement = strings.TrimSuffix(placement, "/")
	}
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
// square only when the capture is legal, and for Chess960 the files of the rooks
// that may castle (Shredder-FEN).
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
	return fmt.Sprintf("%s %c %s %v %d %d",
		fen[:len(fen)-1], "wb"[c.Turn()], p.castlingText(), c.EnPassant(), c.HalfmoveClock(), p.FullmoveNumber())
}

// String returns the position's FEN.
func (p Position) String() string { return p.FEN() }
