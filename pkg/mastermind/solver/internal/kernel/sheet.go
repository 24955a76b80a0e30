package kernel

import (
	"math"
	"slices"
)

// MaxSecrets is the most secrets that a [Sheet] can count.
const MaxSecrets = math.MaxUint16

// Tally counts, for each answer that does not win, the secrets that give it to
// each guess of a block.
type Tally [][Lanes]uint16

// Sheet scores blocks of guesses against one set of secrets. Call [Sheet.Load],
// then for each block [Sheet.Scan] and, if it is worth it, [Sheet.Tally].
// The zero Sheet is ready for use.
type Sheet struct {
	spread
	portable bool // keeps to the portable path, for tests and benchmarks
	pegs     int
	vector   vectorSheet
	sliced   slicedSheet
	counts   [MaxClasses][Lanes]uint16
	excess   [Lanes]uint16
}

// spread is what a scan learns of each lane.
type spread struct {
	merit    [Lanes]uint8
	widest   [Lanes]uint8 // the most branches since Load
	possible Mask
}

// Load sets the secrets: from 1 to [MaxSecrets] of them.
func (s *Sheet) Load(secrets []Code) {
	s.pegs, s.widest = secrets[0].Len(), [Lanes]uint8{}
	if s.portable = s.portable || !hasVectors(); s.portable {
		s.sliced.load(secrets)
	} else {
		s.vector.load(secrets)
	}
}

// Scan scores a block and returns the guesses whose [Sheet.Merit] reaches need.
func (s *Sheet) Scan(b *Block, need int) Mask {
	need = min(max(need, 0), MaxClasses)
	if s.portable {
		return s.scanSliced(b, need)
	}
	return s.scanVector(b, need) & b.lanes()
}

// Merit returns the number of different answers that a guess of the last block
// can get, a win counting twice.
func (s *Sheet) Merit(lane int) int { return int(s.merit[lane]) }

// Possible returns the guesses of the last block that are among the secrets.
func (s *Sheet) Possible() Mask { return s.possible }

// Widest returns the most answers, a win aside, that any guess scanned since
// [Sheet.Load] can get.
func (s *Sheet) Widest() int { return int(slices.Max(s.widest[:])) }

// Tally counts the answers to the block just scanned. The result is valid until
// the next scan.
func (s *Sheet) Tally(b *Block) Tally {
	if s.portable {
		s.tallySliced(b)
	} else {
		s.tallyVector()
	}
	return s.counts[:Branches(s.pegs)]
}

// Excess returns, for each lane of the last tally, how many secrets would be
// left out if each answer had room for only so many.
func (s *Sheet) Excess(room int) *[Lanes]uint16 {
	limit := uint16(min(room, MaxSecrets))
	if !s.portable {
		s.excessVector(limit)
		return &s.excess
	}
	s.excess = [Lanes]uint16{}
	for class := range Branches(s.pegs) {
		for lane, count := range &s.counts[class] {
			s.excess[lane] += max(count, limit) - limit
		}
	}
	return &s.excess
}
