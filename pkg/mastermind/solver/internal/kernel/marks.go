package kernel

import "example.com/game/pkg/mastermind"

// MarksClass numbers the rows of [mastermind.PlacedMarks]: a digit in base 3 for each peg.
type MarksClass uint16

// MaxMarksClasses bounds every MarksClass.
const MaxMarksClasses = 729

// MarksClassOf returns the class of a row of marks.
func MarksClassOf(marks mastermind.Marks) (class MarksClass) {
	for i := range marks.Len() {
		class = 3*class + MarksClass(marks.At(i))
	}
	return class
}

// Marker gives the marks of one guess against any secret.
type Marker struct {
	length int
	pegs   [maxPegs]uint64 // the bit of each peg in Code.pegs
	colors [maxPegs]uint64 // the bits of its colour in Code.counts
}

// NewMarker returns the marker of a guess.
func NewMarker(guess Code) Marker {
	m := Marker{length: guess.Len()}
	for i := range m.length {
		color := guess.At(i)
		m.pegs[i], m.colors[i] = Code{}.With(i, color).pegs, (1<<countBits-1)<<(countBits*color)
	}
	return m
}

// Class returns the marks that a secret gives to the guess.
func (m *Marker) Class(secret Code) (class MarksClass) {
	unmatched := secret.counts // each matched peg clears the lowest bit of its colour
	var exact [maxPegs]uint64  // 0 or 1: branches would be mispredicted
	for i, peg := range m.pegs[:m.length] {
		exact[i] = nonZero(secret.pegs & peg)
		left := unmatched & m.colors[i] & -exact[i]
		unmatched ^= left & -left
	}
	for i, color := range m.colors[:m.length] {
		left := unmatched & color & (exact[i] - 1)
		unmatched ^= left & -left
		class = 3*class + MarksClass(exact[i]*uint64(mastermind.Exact)+nonZero(left)*uint64(mastermind.Misplaced))
	}
	return class
}

// nonZero returns 0 for 0, and 1 otherwise.
func nonZero(x uint64) uint64 { return (x | -x) >> 63 }
