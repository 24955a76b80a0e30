// Package kernel scores Mastermind guesses against many secrets at once.
//
// A [Scorer] scores a block of 32 guesses against a set of secrets and counts
// the answers. It runs on AVX2 where the processor has it, and bit-sliced
// elsewhere or under the build tag purego. Both give the same results.
package kernel

import (
	"cmp"
	"math/bits"

	"example.com/game/pkg/mastermind"
)

const (
	maxPegs   = mastermind.MaxPegs
	maxColors = mastermind.MaxSymbols
	countBits = maxPegs
	// tableSize is the length of a table indexed by colour: that of a vector shuffle.
	tableSize = 16
)

// Code is a row of pegs, laid out so that two population counts score it.
type Code struct {
	// pegs has a byte for each peg, the first on top, with the bit of its colour.
	// The two low bytes are for the ninth and tenth colours, with a bit for each peg.
	pegs uint64
	// counts has six bits for each colour, with a low bit for each peg of that colour.
	counts uint64
}

// Pack converts a code to the kernel's layout.
func Pack(code mastermind.Code) Code {
	var c Code
	for i := range code.Len() {
		c = c.With(i, uint8(code.At(i)))
	}
	return c
}

// Unpack is the reverse of [Pack].
func (c Code) Unpack() mastermind.Code {
	var colors [maxPegs]mastermind.Color
	for i := range c.Len() {
		colors[i] = mastermind.Color(c.At(i))
	}
	code, _ := mastermind.NewCode(colors[:c.Len()]...) // the layout holds only valid pegs
	return code
}

// With returns the code with a colour on peg i, which must be empty.
func (c Code) With(i int, color uint8) Code {
	bit := 56 - 8*uint(i) + uint(color)
	if color >= 8 {
		bit = 8*uint(color-8) + uint(i)
	}
	c.pegs |= 1 << (bit & 63)
	c.counts += (c.count(color) + 1) << (countBits * color & 63)
	return c
}

// count returns a low bit for each peg of a colour.
func (c Code) count(color uint8) uint64 {
	return c.counts >> (countBits * color & 63) & (1<<countBits - 1)
}

// Len returns the number of pegs.
func (c Code) Len() int { return bits.OnesCount64(c.pegs) }

// At returns the colour of peg i.
func (c Code) At(i int) uint8 {
	firstEight, ninth := c.pegs>>((56-8*uint(i))&63)&0xff, c.pegs>>(uint(i)&63)&1
	return uint8(bits.TrailingZeros64(firstEight | ninth<<8 | 1<<9))
}

// Colors returns the colours in the code.
func (c Code) Colors() ColorSet {
	x := c.pegs >> 16
	x |= x >> 24
	ninth, tenth := (c.pegs&0xff+0xff)&0x100, (c.pegs>>8&0xff+0x1ff)&0x200 // carry if the byte is not 0
	return ColorSet((x|x>>8|x>>16)&0xff | ninth | tenth)
}

// Key identifies the code, for hashing.
func (c Code) Key() uint64 { return c.pegs }

// Compare puts two codes of the same length in colour order.
func Compare(a, b Code) int {
	if uint16(a.pegs|b.pegs) == 0 {
		return cmp.Compare(a.pegs, b.pegs)
	}
	return cmp.Compare(a.Digits(), b.Digits())
}

// Digits returns the colours as hexadecimal digits, the first peg on top.
func (c Code) Digits() (digits uint32) {
	for i := range c.Len() {
		digits = digits<<4 | uint32(c.At(i))
	}
	return digits
}

// FromDigits is the reverse of [Code.Digits].
func FromDigits(digits uint32, pegs int) (c Code) {
	for i := range pegs {
		c = c.With(i, uint8(digits>>(4*(pegs-1-i))&15))
	}
	return c
}

// ColorSet holds a bit for each colour.
type ColorSet uint16

// Has reports whether the set holds a colour.
func (s ColorSet) Has(color uint8) bool { return s>>(color&15)&1 != 0 }

// First returns the first colour of a set that is not empty.
func (s ColorSet) First() uint8 { return uint8(bits.TrailingZeros16(uint16(s))) }

// Rest returns the set without its first colour.
func (s ColorSet) Rest() ColorSet { return s & (s - 1) }

// Len returns the number of colours.
func (s ColorSet) Len() int { return bits.OnesCount16(uint16(s)) }

// StartsWith reports whether a subset is made of the first colours of the set.
func (s ColorSet) StartsWith(subset ColorSet) bool {
	return (s&^subset)&(1<<bits.Len16(uint16(subset))-1) == 0
}

// Class numbers the answers from 0, by matched pegs and then by exact ones.
type Class uint8

// MaxClasses bounds every Class.
const MaxClasses = 32

// firstClass[m] is the class of m matched pegs, none of them exact.
var firstClass = [16]Class{0, 1, 3, 6, 10, 15, 21}

// Score returns the answer that two codes give each other.
func Score(a, b Code) Class {
	class := firstClass[bits.OnesCount64(a.counts&b.counts)&15] + Class(bits.OnesCount64(a.pegs&b.pegs))
	return class % MaxClasses // saves callers a bounds check
}

// ClassOf returns the class of a valid feedback.
func ClassOf(f mastermind.Feedback) Class {
	return firstClass[f.Exact+f.Misplaced] + Class(f.Exact)
}

// Feedback is the reverse of [ClassOf].
func (c Class) Feedback() mastermind.Feedback {
	matched := maxPegs
	for firstClass[matched] > c {
		matched--
	}
	exact := int(c - firstClass[matched])
	return mastermind.Feedback{Exact: exact, Misplaced: matched - exact}
}

// Win returns the class of the winning answer.
func Win(pegs int) Class { return firstClass[pegs] + Class(pegs) }

// Branches returns how many answers do not win. They are the first classes:
// the one just below the win, a single misplaced peg, cannot happen.
func Branches(pegs int) int { return int(Win(pegs)) - 1 }

// Sizes counts secrets by the answer they give.
type Sizes [MaxClasses]int32

// Count scores one guess against each secret in turn.
func Count(guess Code, secrets []Code) (sizes Sizes) {
	for _, secret := range secrets {
		sizes[Score(guess, secret)]++
	}
	return sizes
}
