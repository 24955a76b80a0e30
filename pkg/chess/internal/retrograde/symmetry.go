package retrograde

import (
	"math/bits"

	"example.com/game/pkg/chess/internal/core"
)

// A symmetry turns the board by some of three reflections, in this order.
type symmetry uint8

const (
	mirror    symmetry = 1 << iota // file a becomes file h
	flip                           // rank 1 becomes rank 8
	transpose                      // files become ranks
)

// symmetryFor returns the symmetry that brings White's king where a table keeps
// it. Pawns allow only the mirror.
func symmetryFor(king core.Square, pawns bool) (s symmetry) {
	if king.File() > 3 {
		s, king = mirror, king^7
	}
	if pawns {
		return s
	}
	if king.Rank() > 3 {
		s, king = s|flip, king^56
	}
	if king.Rank() > king.File() {
		s |= transpose
	}
	return s
}

// apply turns two squares at once, packed in six bits each.
func (s symmetry) apply(squares int) int {
	const files, ranks = 0o0707, 0o7070
	if s&mirror != 0 {
		squares ^= files
	}
	if s&flip != 0 {
		squares ^= ranks
	}
	if s&transpose != 0 {
		squares = squares&files<<3 | squares&ranks>>3
	}
	return squares
}

// undo turns a set of squares back.
func (s symmetry) undo(b core.Bitboard) core.Bitboard {
	if s&transpose != 0 {
		b = swapBits(swapBits(swapBits(b, 0x00000000f0f0f0f0, 28), 0x0000cccc0000cccc, 14), 0x00aa00aa00aa00aa, 7)
	}
	if s&flip != 0 {
		b = core.Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	if s&mirror != 0 {
		b = swapBits(swapBits(swapBits(b, 0x0f0f0f0f0f0f0f0f, 4), 0x3333333333333333, 2), 0x5555555555555555, 1)
	}
	return b
}

// swapBits exchanges the bits of mask with those that lie distance higher.
func swapBits(b, mask core.Bitboard, distance uint) core.Bitboard {
	differ := (b ^ b>>distance) & mask
	return b ^ differ ^ differ<<distance
}
