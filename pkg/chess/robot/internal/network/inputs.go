package network

import (
	"math/bits"

	"example.com/game/pkg/chess/internal/core"
)

// An Input is a piece on a square or a pattern. It holds two numbers of rows of
// weights: White's view of it in the low half, and Black's in the high one.
type Input uint32

// Row returns the row of weights that a side uses for the input.
func (i Input) Row(view core.Color) int { return int(uint16(i >> (16 * view))) }

// The rows of weights: piece×64+square, then set×64+pattern.
const (
	// Bias is the row that is always on. No piece has its number.
	Bias         = 0
	firstPattern = 16 * 64
	// Rows is their number.
	Rows = firstPattern + patternSets*64
)

// bothViews multiplies a row into the input that has it in both halves.
const bothViews = 1 | 1<<16

// views returns what to xor with a piece's input to turn it for each side. Each
// sees itself as White with its king on the right, so that one position teaches
// its three reflections.
func (b *Board) views() Input {
	const queenSide, swapColours, flipRanks, flipFiles = 0x0f0f0f0f0f0f0f0f, 8 << 6, 56, 7
	kings := b.kings() & queenSide
	return Input(some(kings&^b[3])*flipFiles | (some(kings&b[3])*flipFiles|swapColours|flipRanks)<<16)
}

// Inputs is a list of inputs.
type Inputs struct {
	list [256]Input
	len  uint8
}

// Slice returns the inputs in the list.
func (l *Inputs) Slice() []Input { return l.list[:l.len] }

// Set lists all the inputs that are on for a board. It returns White's lead in
// material. The network learns what to add to that, which keeps scores in order
// where all games are won anyway.
func (l *Inputs) Set(b *Board) (material int) {
	patterns := b.patterns()
	material = l.setPieces(b, core.Everywhere, b.views())
	l.addPatterns(&patterns)
	return material
}

// worth is by piece, for White.
var worth = [16]int{0, 100, 350, 350, 550, 1050, 0, 100, 0, -100, -350, -350, -550, -1050, 0, -100}

// setPieces lists the pieces on some squares, and returns their worth.
func (l *Inputs) setPieces(b *Board, squares core.Bitboard, views Input) (material int) {
	var n uint8
	for squares &= b.Occupied(); squares != 0; squares &= squares - 1 {
		sq := squares.First() & 63
		piece := b.pieceAt(sq)
		l.list[n] = (Input(piece)<<6|Input(sq))*bothViews ^ views
		n, material = n+1, material+worth[piece&15]
	}
	l.len = n
	return material
}

func (l *Inputs) addPatterns(sets *patterns) {
	const swapSides = 64 << 16
	n := l.len
	for i, set := range sets {
		for ; set != 0; set &= set - 1 {
			l.list[n] = Input(firstPattern+64*i+bits.TrailingZeros64(uint64(set)))*bothViews ^ swapSides
			n++
		}
	}
	l.len = n
}
