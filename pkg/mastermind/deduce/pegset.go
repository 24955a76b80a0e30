package deduce

import (
	"iter"
	"math/bits"
)

// pegSet is a set of pegs, a bit each. Its pegs count from 1, as in a [Fact].
type pegSet uint8

func onePeg(peg int) pegSet { return 1 << (peg - 1) }

func (s pegSet) len() int { return bits.OnesCount8(uint8(s)) }

func (s pegSet) has(peg int) bool { return s&onePeg(peg) != 0 }

func (s pegSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.lowest()); {
			rest &= rest - 1
		}
	}
}

// first returns the first n pegs, or all of them if there are fewer.
func (s pegSet) first(n int) pegSet {
	rest := s
	for ; n > 0 && rest != 0; n-- {
		rest &= rest - 1
	}
	return s &^ rest
}

// lowest returns the first peg of a set that is not empty.
func (s pegSet) lowest() int { return bits.TrailingZeros8(uint8(s)) + 1 }
