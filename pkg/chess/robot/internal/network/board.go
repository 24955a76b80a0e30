package network

import "example.com/game/pkg/chess/internal/core"

// A Board is what the network sees of a position: a number of four bits on each
// square, held as one bitboard for each bit. The number is a [core.Piece], with
// a seventh role for passed pawns, which a small network is slow to discover.
type Board [4]core.Bitboard

// BoardOf returns the board of pos.
func BoardOf(pos *core.Position) Board {
	pawns, black := pos.ByRole(core.Pawn), pos.ByColor(core.Black)
	bishops, queens, kings := pos.ByRole(core.Bishop), pos.ByRole(core.Queen), pos.ByRole(core.King)
	passed := passedPawns(pawns&^black, pawns&black)
	return Board{
		pawns | bishops | queens,
		pos.ByRole(core.Knight) | bishops | kings | passed,
		pos.ByRole(core.Rook) | queens | kings | passed,
		black,
	}
}

func passedPawns(white, black core.Bitboard) core.Bitboard {
	up, down := white<<8, black>>8
	up, down = up|up<<8, down|down>>8
	up, down = up|up<<16, down|down>>16
	up, down = up|up<<32, down|down>>32
	return white&^(down|down.Beside()) | black&^(up|up.Beside())
}

// Occupied returns the squares of all pieces.
func (b *Board) Occupied() core.Bitboard { return b[0] | b[1] | b[2] }

// These return the squares of one role, for both colours. Passed pawns are pawns.
func (b *Board) pawns() core.Bitboard   { return b[0] &^ (b[1] ^ b[2]) }
func (b *Board) bishops() core.Bitboard { return b[0] & b[1] &^ b[2] }
func (b *Board) kings() core.Bitboard   { return b[1] & b[2] &^ b[0] }

// differences returns the squares on which two boards differ.
func (b *Board) differences(other *Board) core.Bitboard {
	return (b[0] ^ other[0]) | (b[1] ^ other[1]) | (b[2] ^ other[2]) | (b[3] ^ other[3])
}

// pieceAt returns the four bits of a square.
func (b *Board) pieceAt(sq core.Square) core.Piece {
	sq &= 63
	return core.Piece(b[0]>>sq&1 | b[1]>>sq&1<<1 | b[2]>>sq&1<<2 | b[3]>>sq&1<<3)
}

// Stage returns which output weights judge the board, by its number of pieces.
func (b *Board) Stage() int { return min(max(b.Occupied().Count()-1, 0)/(32/Stages), Stages-1) }
