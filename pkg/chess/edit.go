package chess

import (
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

// At returns what stands on a square: the zero Piece if nothing does.
func (b Board) At(s Square) Piece {
	if s >= NoSquare {
		return Piece{}
	}
	return b.Cells[8-s.Rank()][s.File()]
}

// With returns the board with a piece on a square, in place of what stood there.
// The zero Piece empties the square. The zero Board is empty.
func (b Board) With(s Square, piece Piece) Board {
	if s < NoSquare {
		b.Cells[8-s.Rank()][s.File()] = piece
	}
	return b
}

// SideToMove returns the side that the turn number gives.
func (b Board) SideToMove() Color { return Color(b.Turn & 1) }

// WithSideToMove returns the board with that side to move, at the same move number.
func (b Board) WithSideToMove(c Color) Board {
	b.Turn = b.Turn&^1 | int(c&1)
	return b
}

// Edited returns the position of a board that was made by editing p's, or a
// [*PositionError] that names the place. Unlike [Board.Position] it never changes
// the side to move. It keeps those of p's rights to castle that the board still
// supports, and gives one to a king or a rook newly put on its ordinary square.
func (p Position) Edited(b Board) (Position, error) {
	if p != (Position{}) && b == p.Board() {
		return p, nil
	}
	setup, err := b.setup()
	if err != nil {
		return Position{}, err
	}
	var before [64]core.Piece
	for s := range core.NoSquare {
		before[s] = p.core().PieceAt(s)
	}
	setup.Castling &^= ordinaryCastling(&before)
	for c := range Black + 1 {
		if king := p.King(c); b.At(king) == p.PieceAt(king) {
			setup.Castling |= p.core().Castling() & core.HomeRank(core.Color(c))
		}
	}
	return build(&setup)
}

// ParsePlacement reads a piece and the square to put it on. As in FEN, a capital
// is White and a small letter Black: "Qb3", "qb3", and "e4" for a white pawn. The
// colour can also come from a figurine ("♛b3"), from the two letters of a [Piece]
// ("TN b3"), or from a last word in French or English ("Db3 noire", "e5 black").
// An error is a [*SyntaxError].
func ParsePlacement(text string, n Notation) (Piece, Square, error) {
	words := strings.Fields(fold(text))
	color, named := White, false
	if last := len(words) - 1; last > 0 {
		if color, named = colorWords[strings.ToLower(words[last])]; named {
			words = words[:last]
		}
	}
	s := strings.Join(words, "")
	cut := max(0, len(s)-2)
	square, piece := squareNamed(s[cut:]), Piece{}
	switch letters := s[:cut]; len(letters) {
	case 0:
		piece.Role = Pawn
	case 1:
		piece.Role = n.role(letters[0] &^ 0x20)
		if letters[0] >= 'a' || strings.ContainsAny(text, "♚♛♜♝♞♟") {
			piece.Color = Black
		}
	case 2:
		piece.Role = n.role(letters[0] &^ 0x20)
		side := strings.IndexByte(modelColors, letters[1]&^0x20)
		if piece.Color = Color(side); side < 0 {
			piece = Piece{}
		}
	}
	if piece.Role == NoRole || square == NoSquare {
		return Piece{}, NoSquare, syntaxError(PlacementForm, text)
	}
	if named {
		piece.Color = color
	}
	return piece, square, nil
}

var colorWords = map[string]Color{
	"blanc": White, "blanche": White, "blancs": White, "white": White,
	"noir": Black, "noire": Black, "noirs": Black, "black": Black,
}
