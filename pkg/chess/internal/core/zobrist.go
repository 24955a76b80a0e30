package core

import "math/rand/v2"

var (
	pieceKeys     [16][64]uint64
	castlingKeys  [2][8]uint64 // by the rook's colour and file
	enPassantKeys [8]uint64
	blackKey      uint64
)

func init() {
	source := rand.NewPCG(1, 2) // fixed, so that searches are reproducible
	fill := func(keys []uint64) {
		for i := range keys {
			keys[i] = source.Uint64()
		}
	}
	for role := Pawn; role <= King; role++ {
		fill(pieceKeys[MakePiece(White, role)][:])
		fill(pieceKeys[MakePiece(Black, role)][:])
	}
	fill(castlingKeys[White][:])
	fill(castlingKeys[Black][:])
	fill(enPassantKeys[:])
	blackKey = source.Uint64()
}
