package network

import (
	"math/bits"

	"example.com/game/pkg/chess/internal/core"
)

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
	return white&^widen(down) | black&^widen(up)
}

func widen(b core.Bitboard) core.Bitboard { return b | b&^core.FileA>>1 | b&^core.FileH<<1 }

// Occupied returns the squares of all pieces.
func (b *Board) Occupied() core.Bitboard { return b[0] | b[1] | b[2] }

// An Input is a piece on a square, piece×64+square, and so a row of weights.
type Input uint16

// Bias is the input that is always on. No piece has its number.
const Bias Input = 0

// AppendInputs appends the inputs of the pieces on some occupied squares.
func (b *Board) AppendInputs(inputs []Input, squares core.Bitboard) []Input {
	for ; squares != 0; squares &= squares - 1 {
		sq := bits.TrailingZeros64(uint64(squares)) & 63
		piece := b[0]>>sq&1 | b[1]>>sq&1<<1 | b[2]>>sq&1<<2 | b[3]>>sq&1<<3
		inputs = append(inputs, Input(piece<<6)|Input(sq))
	}
	return inputs
}

// Views returns what to xor with an input to see it as White and as Black. Each
// side sees itself as White with its king on the right, so that one position
// teaches its three reflections.
func (b *Board) Views() [2]Input {
	const queenSide, swapColours, flipRanks, flipFiles = 0x0f0f0f0f0f0f0f0f, 8 << 6, 56, 7
	views := [2]Input{0, swapColours | flipRanks}
	kings := b[1] & b[2] &^ b[0] & queenSide
	if kings&^b[3] != 0 {
		views[core.White] ^= flipFiles
	}
	if kings&b[3] != 0 {
		views[core.Black] ^= flipFiles
	}
	return views
}

// Stage returns which output weights judge the board, by its number of pieces.
func (b *Board) Stage() int { return min(max(b.Occupied().Count()-1, 0)/(32/Stages), Stages-1) }

// worth is by piece, for White.
var worth = [16]int{0, 100, 350, 350, 550, 1050, 0, 100, 0, -100, -350, -350, -550, -1050, 0, -100}

// Material returns White's lead among some inputs. The network learns what to
// add to it, which keeps scores in order where all games are won anyway.
func Material(inputs []Input) (lead int) {
	for _, input := range inputs {
		lead += worth[input>>6&15]
	}
	return lead
}
