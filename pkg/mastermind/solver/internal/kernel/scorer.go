package kernel

import (
	"math"
	"slices"

	"example.com/game/pkg/internal/cpu"
)

// MaxSecrets is the most secrets that a [Scorer] can count.
const MaxSecrets = math.MaxUint16

// Tally counts, for each answer that does not win, the secrets that give it to
// each guess of a block.
type Tally [][Lanes]uint16

// Scorer scores blocks of guesses against one set of secrets. Call [Scorer.Load],
// then for each block [Scorer.Scan] and, if it is worth it, [Scorer.Tally].
// The zero Scorer is ready for use.
type Scorer struct {
	scanResult
	portable bool // keeps to the portable path, for tests and benchmarks
	pegs     int
	vector   vectorScorer
	sliced   slicedScorer
	counts   [MaxClasses][Lanes]uint16
	excess   [Lanes]uint16
}

// scanResult holds what a scan finds for each lane.
type scanResult struct {
	merit       [Lanes]uint8
	maxBranches [Lanes]uint8 // the most branches since Load
	possible    Mask
}

// Load sets the secrets: from 1 to [MaxSecrets] of them.
func (s *Scorer) Load(secrets []Code) {
	s.pegs, s.maxBranches = secrets[0].Len(), [Lanes]uint8{}
	if s.portable = s.portable || !cpu.HasAVX2(); s.portable {
		s.sliced.load(secrets)
	} else {
		s.vector.load(secrets)
	}
}

// Scan scores a block and returns the guesses whose [Scorer.Merit] reaches need.
func (s *Scorer) Scan(b *Block, need int) Mask {
	need = min(max(need, 0), MaxClasses)
	if s.portable {
		return s.scanSliced(b, need)
	}
	return s.scanVector(b, need) & b.lanes()
}

// Merit returns the number of different answers that a guess of the last block
// can get, a win counting twice.
func (s *Scorer) Merit(lane int) int { return int(s.merit[lane]) }

// Possible returns the guesses of the last block that are among the secrets.
func (s *Scorer) Possible() Mask { return s.possible }

// MaxBranches returns the most answers, a win aside, that any guess scanned since
// [Scorer.Load] can get.
func (s *Scorer) MaxBranches() int { return int(slices.Max(s.maxBranches[:])) }

// Tally counts the answers to the block just scanned. The result is valid until
// the next scan.
func (s *Scorer) Tally(b *Block) Tally {
	if s.portable {
		s.tallySliced(b)
	} else {
		s.tallyVector()
	}
	return s.counts[:Branches(s.pegs)]
}

// Excess returns, for each lane of the last tally, by how many secrets the answers
// exceed a capacity, in all.
func (s *Scorer) Excess(capacity int) *[Lanes]uint16 {
	limit := uint16(min(capacity, MaxSecrets))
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
