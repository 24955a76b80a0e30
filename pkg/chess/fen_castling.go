package chess

import (
	"strings"

	"example.com/game/pkg/chess/internal/core"
)

// castlingField is what the third field of a FEN asks for.
type castlingField struct {
	wings core.Bitboard // K, Q, k and q, as the corners that they name
	files core.Bitboard // the rooks that are named by their file
}

func parseCastlingField(text string) (f castlingField, err error) {
	for _, letter := range text {
		home := core.Rank8
		if 'A' <= letter && letter <= 'Z' {
			home, letter = core.Rank1, letter-'A'+'a'
		}
		switch {
		case letter == 'k':
			f.wings |= home & core.FileH
		case letter == 'q':
			f.wings |= home & core.FileA
		case 'a' <= letter && letter <= 'h':
			f.files |= home & fileSet(int(letter-'a'))
		case letter != '-': // some programs write KQ-- or --kq
			return f, flawIn(BadCastling, text)
		}
	}
	return f, nil
}

// rooks returns the rooks that may castle on a board. K and Q are the corners in
// ordinary chess, and the outermost rooks in Chess960.
func (f castlingField) rooks(setup *core.Setup, chess960 bool) core.Bitboard {
	ordinary := f.wings & ordinaryCastling(&setup.Board)
	if ordinary == f.wings {
		return f.files | ordinary
	}
	setup.Castling = f.files
	board := setup.Position()
	var outermost core.Bitboard
	for b := board.SupportedCastling(core.Everywhere); b != 0; b &= b - 1 {
		rook := b.First()
		king := board.King(board.PieceAt(rook).Color())
		if side := wing(king, rook > king); side&f.wings != 0 && side&board.Castling() == 0 {
			outermost |= rook.Bit()
		}
	}
	if chess960 || board.IsChess960() || outermost.Count() == f.wings.Count() && looksShuffled(&board, outermost) {
		return f.files | outermost
	}
	return f.files | ordinary
}

// ordinaryCastling returns the corners that hold a rook whose king is at home.
func ordinaryCastling(board *[64]core.Piece) (rooks core.Bitboard) {
	for b := core.Corners; b != 0; b &= b - 1 {
		corner := b.First()
		side := core.Color(corner.Rank() / 7)
		if board[corner] == core.MakePiece(side, core.Rook) && board[corner&^7+4] == core.MakePiece(side, core.King) {
			rooks |= corner.Bit()
		}
	}
	return rooks
}

// looksShuffled tells X-FEN from an ordinary FEN whose rights are out of date,
// given the rooks that X-FEN would let castle. The sides must agree with one
// start, and something must show that it was not the ordinary one.
func looksShuffled(p *core.Position, rooks core.Bitboard) bool {
	white, black := rooks&core.Rank1, rooks>>56
	if white != 0 && black != 0 {
		king := p.King(core.White)
		if both := white | black; king != p.King(core.Black)&7 || (both & wing(king, true)).Several() || (both & wing(king, false)).Several() {
			return false
		}
		if !core.KingHomes.Has(king) || white&black&^core.Corners != 0 {
			return true
		}
	}
	start, strays := core.Start(), 0
	for c := range core.Black + 1 {
		for role := core.Knight; role <= core.Queen; role++ {
			if role != core.Rook {
				strays += (p.Pieces(c, role) & core.HomeRank(c) &^ start.Pieces(c, role)).Count()
			}
		}
	}
	return strays >= 2
}

// castlingText writes KQkq for ordinary chess, and the rooks' files for Chess960.
func (p *Position) castlingText() string {
	c := p.core()
	if c.Castling() == 0 {
		return "-"
	}
	letters := [2]string{"Q......K", "q......k"}
	if c.IsChess960() {
		letters = [2]string{"ABCDEFGH", "abcdefgh"}
	}
	var text strings.Builder
	for side := range core.Black + 1 {
		for b := c.Castling() & core.HomeRank(side); b != 0; b &^= b.Last().Bit() {
			text.WriteByte(letters[side][b.Last().File()])
		}
	}
	return text.String()
}
