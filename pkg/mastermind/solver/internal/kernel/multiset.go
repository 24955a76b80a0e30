package kernel

import (
	"math/bits"
	"slices"
	"sync"

	"example.com/game/pkg/internal/cpu"
)

// Multisets groups the guesses of a game by the pegs that they hold, in any order.
//
// All the guesses of a group match the same number of pegs in a given secret, and
// the secrets with m pegs matched can give only m+1 different answers. That bounds
// the merit of a whole group at the cost of scoring one guess.
type Multisets struct {
	Groups   []Group
	blocks   []multisetBlock
	pegs     int
	distinct bool
	caps     [maxPegs + 1][Lanes]uint8 // the different answers, by unmatched pegs
}

// Group is the guesses that hold the same pegs.
type Group struct {
	Colors ColorSet
	Blocks func() []Block // in colour order, laid out on first use
	counts uint64
}

// multisetBlock is a [Block] of one guess from each of 32 groups.
type multisetBlock struct {
	colors [maxPegs][Lanes]uint8
	taken  [maxPegs][Lanes]uint8 // the earlier pegs of the same colour, a low bit each
}

// NewMultisets returns the groups of a game, whose guesses may be limited to
// distinct colours.
func NewMultisets(pegs, colors int, distinct bool) *Multisets {
	m := &Multisets{pegs: pegs, distinct: distinct}
	m.addAll(Code{}, 0, uint8(colors))
	for unmatched := range pegs + 1 {
		for lane := range Lanes {
			// With every peg matched, one misplaced peg is impossible.
			m.caps[unmatched][lane] = uint8(min(pegs-unmatched+1, pegs))
		}
	}
	return m
}

// addAll adds the groups whose first guess goes on from start, with colours from low up.
func (m *Multisets) addAll(start Code, low, colors uint8) {
	if start.Len() < m.pegs {
		for color := low; color < colors; color++ {
			if !m.distinct || start.count(color) == 0 {
				m.addAll(start.With(start.Len(), color), color, colors)
			}
		}
		return
	}
	lane := len(m.Groups) % Lanes
	if lane == 0 {
		m.blocks = append(m.blocks, multisetBlock{})
	}
	b := &m.blocks[len(m.blocks)-1]
	var taken [maxColors]uint8
	for i := range maxPegs {
		for l := lane; l < Lanes; l++ { // unused lanes repeat the last group
			b.colors[i][l] = noColor
			if i < m.pegs {
				b.colors[i][l], b.taken[i][l] = start.At(i), taken[start.At(i)]
			}
		}
		if i < m.pegs {
			taken[start.At(i)] = taken[start.At(i)]<<1 | 1
		}
	}
	blocks := sync.OnceValue(func() []Block { return Blocks(appendOrders(nil, Code{}, start.counts)) })
	m.Groups = append(m.Groups, Group{start.Colors(), blocks, start.counts})
}

// appendOrders appends the codes that go on from start and end with these counts.
func appendOrders(codes []Code, start Code, counts uint64) []Code {
	if start.counts == counts {
		return append(codes, start)
	}
	for missing := counts ^ start.counts; missing != 0; {
		color := uint8(bits.TrailingZeros64(missing) / countBits)
		codes = appendOrders(codes, start.With(start.Len(), color), counts)
		missing &^= (1<<countBits - 1) << (countBits * color)
	}
	return codes
}

// MeritBounds holds upper bounds on [Scorer.Merit]. The zero value is ready for use.
type MeritBounds struct {
	ByGroup []uint8
	tables  [][tableSize]uint8 // scratch space
}

// Bound fills in, for each group, a merit that none of its guesses exceeds on
// some secrets, and returns the highest.
func (m *Multisets) Bound(secrets []Code, out *MeritBounds) (highest int) {
	out.ByGroup = slices.Grow(out.ByGroup[:0], len(m.blocks)*Lanes)[:len(m.Groups)]
	if !cpu.HasAVX2() {
		return m.boundPlain(secrets, out.ByGroup)
	}
	out.tables = slices.Grow(out.tables[:0], len(secrets))[:len(secrets)]
	return m.boundVector(secrets, out.tables, out.ByGroup)
}

func (m *Multisets) boundPlain(secrets []Code, bounds []uint8) (highest int) {
	for i := range m.Groups {
		var sizes [maxPegs + 2]int
		for _, secret := range secrets {
			sizes[bits.OnesCount64(m.Groups[i].counts&secret.counts)%len(sizes)]++
		}
		merit := min(sizes[m.pegs], 1) // a win counts twice
		for matched, size := range sizes[:m.pegs+1] {
			merit += min(size, int(m.caps[m.pegs-matched][0]))
		}
		bounds[i], highest = uint8(merit), max(highest, merit)
	}
	return highest
}
