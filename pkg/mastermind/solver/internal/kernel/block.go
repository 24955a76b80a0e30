package kernel

import "math/bits"

// Lanes is the number of guesses in a block.
const Lanes = 32

// Mask picks guesses of a block, a bit each.
type Mask uint32

// First returns the first lane of a mask that is not empty.
func (m Mask) First() int { return bits.TrailingZeros32(uint32(m)) % Lanes }

// Rest returns the mask without its first lane.
func (m Mask) Rest() Mask { return m & (m - 1) }

// Has reports whether the mask holds a lane.
func (m Mask) Has(lane int) bool { return m>>(lane%Lanes)&1 != 0 }

// Block is up to [Lanes] guesses, stored peg by peg.
type Block struct {
	colors [maxPegs][Lanes]uint8
	ranks  [maxPegs][Lanes]uint8 // how many earlier pegs have the same colour

	Guesses []Code
	Shared  ColorSet // the colours that every guess holds
}

// noColor fills the pegs that a short code lacks. It matches nothing.
const noColor = 0x80

// Blocks lays guesses out for a [Scorer]. They must all have the same length.
func Blocks(guesses []Code) []Block {
	blocks := make([]Block, (len(guesses)+Lanes-1)/Lanes)
	for i := range blocks {
		blocks[i].fill(guesses[i*Lanes : min((i+1)*Lanes, len(guesses))])
	}
	return blocks
}

func (b *Block) fill(guesses []Code) {
	b.Guesses, b.Shared = guesses, ^ColorSet(0)
	pegs := min(guesses[0].Len(), maxPegs)
	for lane := range Lanes {
		guess := guesses[min(lane, len(guesses)-1)] // unused lanes repeat the last guess
		b.Shared &= guess.Colors()
		var seen [tableSize]uint8
		for i := range pegs {
			color := guess.At(i) % tableSize
			b.colors[i][lane], b.ranks[i][lane] = color, seen[color]
			seen[color]++
		}
		for i := pegs; i < maxPegs; i++ {
			b.colors[i][lane] = noColor
		}
	}
}

// lanes returns the lanes that hold a guess.
func (b *Block) lanes() Mask { return ^Mask(0) >> (Lanes - len(b.Guesses)) }
