package eval

import (
	"math/bits"

	"example.com/game/pkg/chess/internal/core"
)

const (
	centre      core.Bitboard = 0x0000001818000000
	centreFiles core.Bitboard = 0x3c3c3c3c3c3c3c3c
	queenSide   core.Bitboard = 0x0f0f0f0f0f0f0f0f
)

// Sets of ranks, for White and for Black.
var (
	thirdRank    = [2]core.Bitboard{core.Rank1 << 16, core.Rank8 >> 16}
	homeRanks    = [2]core.Bitboard{0x00000000ffffff00, 0x00ffffff00000000}
	outpostRanks = [2]core.Bitboard{0x0000ffffff000000, 0x000000ffffff0000}
)

// forward moves b one rank towards the enemy. It holds no square of the last
// rank, or the caller does not care that these wrap round to the first.
func forward(us core.Color, b core.Bitboard) core.Bitboard {
	return core.Bitboard(bits.RotateLeft64(uint64(b), 8-16*int(us)))
}

func sideways(b core.Bitboard) core.Bitboard {
	return b&^core.FileA>>1 | b&^core.FileH<<1
}

func fileOf(sq core.Square) core.Bitboard { return core.FileA << (sq & 7) }

// ranksAhead returns the ranks between sq and the enemy's edge.
func ranksAhead(us core.Color, sq core.Square) core.Bitboard {
	if us == core.White {
		return ^core.Rank1 << (sq & 56)
	}
	return 1<<(sq&56) - 1
}

// rankOf counts from 0 on our own back rank.
func rankOf(us core.Color, sq core.Square) int { return sq.Rank() ^ 7*int(us) }

// rearmost returns the square of b nearest to our back rank.
func rearmost(us core.Color, b core.Bitboard) core.Square {
	if us == core.White {
		return b.First()
	}
	return core.Square(bits.Len64(uint64(b)) - 1)
}

func promotionSquare(us core.Color, sq core.Square) core.Square {
	return sq&7 | core.Square(us.Other())*56
}

// distance counts a king's steps from a to b.
func distance(a, b core.Square) int {
	return max(abs(a.File()-b.File()), abs(a.Rank()-b.Rank()))
}

func taxiDistance(a, b core.Square) int {
	return abs(a.File()-b.File()) + abs(a.Rank()-b.Rank())
}

func fromEdge(fileOrRank int) int { return min(fileOrRank, 7-fileOrRank) }

func abs(n int) int { return max(n, -n) }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
