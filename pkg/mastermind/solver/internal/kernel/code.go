// Package kernel scores Mastermind guesses against many secrets at once.
//
// A [Sheet] scores a block of 32 guesses against a set of secrets and counts
// the answers. It runs on AVX2 where the processor has it, and bit-sliced
// elsewhere or under the build tag purego. Both give the same results.
package kernel

import (
	"math/bits"

	"example.com/game/pkg/mastermind"
)

const (
	maxPegs   = mastermind.MaxPegs
	maxColors = mastermind.MaxColors
)

// Code is a row of pegs, laid out so that two population counts score it.
type Code struct {
	pegs   uint64 // a byte a peg, the first on top, with the bit of its colour
	counts uint64 // a byte a colour, with a low bit for each peg of that colour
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
	shift := 8 * color & 63
	c.pegs |= 1 << ((56 - 8*uint(i) + uint(color)) & 63)
	c.counts += (c.counts>>shift&0xff + 1) << shift
	return c
}

// Len returns the number of pegs.
func (c Code) Len() int { return bits.OnesCount64(c.pegs) }

// At returns the colour of peg i.
func (c Code) At(i int) uint8 {
	return uint8(bits.TrailingZeros64(c.pegs >> ((56 - 8*uint(i)) & 63)))
}

// Colors returns the colours in the code, a bit each.
func (c Code) Colors() uint8 {
	x := c.pegs | c.pegs>>32
	x |= x >> 16
	return uint8(x | x>>8)
}

// Key identifies the code. Keys rise in colour order.
func (c Code) Key() uint64 { return c.pegs }

// Class numbers the answers from 0, by matched pegs and then by exact ones.
type Class uint8

// MaxClasses bounds every Class.
const MaxClasses = 32

// firstClass[m] is the class of m matched pegs, none of them exact.
var firstClass = [16]Class{0, 1, 3, 6, 10, 15, 21}

// Score returns the answer that two codes give each other.
func Score(a, b Code) Class {
	class := firstClass[bits.OnesCount64(a.counts&b.counts)&15] + Class(bits.OnesCount64(a.pegs&b.pegs))
	return class % MaxClasses // spares callers a bounds check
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
