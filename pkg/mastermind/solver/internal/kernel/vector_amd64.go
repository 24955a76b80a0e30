//go:build !purego

package kernel

import (
	"math"
	"slices"
	"sync"
)

// vectorSheet is the AVX2 path: a byte for each guess, a vector for each secret.
type vectorSheet struct {
	probes []probe
	rows   [][Lanes]Class // the answers of each secret to the last block
}

// probe is a secret, laid out to be broadcast by loads alone.
type probe struct {
	counts [tableSize]uint8
	pegs   [maxPegs]uint32 // the colour, four times over
}

// classesPerPass is how many counters fit in the registers of countAVX2.
const classesPerPass = 7

// hasVectors asks on first use, as CPUID is slow in a virtual machine.
var hasVectors = sync.OnceValue(hasAVX2)

func (v *vectorSheet) load(secrets []Code) {
	v.probes = slices.Grow(v.probes[:0], len(secrets))[:len(secrets)]
	v.rows = slices.Grow(v.rows[:0], len(secrets))[:len(secrets)]
	pegs := secrets[0].Len()
	for n, secret := range secrets {
		p := &v.probes[n]
		p.counts = [tableSize]uint8{}
		for i := range p.pegs[:pegs] {
			color := secret.At(i) % tableSize
			p.pegs[i] = uint32(color) * 0x01010101
			p.counts[color]++
		}
	}
}

func (s *Sheet) scanVector(b *Block, need int) Mask {
	v := &s.vector
	scoreAVX2(b, &v.probes[0], &v.rows[0], len(v.rows), s.pegs)
	return spreadAVX2(&v.rows[0], len(v.rows), int(Win(s.pegs)), need, &s.spread)
}

func (s *Sheet) tallyVector() {
	branches := Branches(s.pegs)
	clear(s.counts[:branches])
	for rows := range slices.Chunk(s.vector.rows, math.MaxUint8) {
		for class := 0; class < branches; class += classesPerPass {
			countAVX2(&rows[0], len(rows), class, &s.counts[class])
		}
	}
}

func (s *Sheet) excessVector(room uint16) {
	excessAVX2(&s.counts[0], Branches(s.pegs), int(room), &s.excess)
}

func (m *Multisets) ceilingsVector(secrets []Code, tables [][tableSize]uint8, ceilings []uint8) int {
	countTablesAVX2(secrets, &tables[0])
	return ceilingsAVX2(m.blocks, tables, m.pegs, &m.caps[0], &ceilings[0])
}

func hasAVX2() bool

// scoreAVX2 fills n rows with the answers of n secrets to a block.
//
//go:noescape
func scoreAVX2(b *Block, probes *probe, rows *[Lanes]Class, n, pegs int)

// spreadAVX2 counts the different answers in each lane of n rows, and returns
// the lanes whose merit reaches need.
//
//go:noescape
func spreadAVX2(rows *[Lanes]Class, n, win, need int, out *spread) Mask

// countAVX2 adds n rows, 255 at most, to the counts of seven classes from first.
//
//go:noescape
func countAVX2(rows *[Lanes]Class, n, first int, counts *[Lanes]uint16)

// countTablesAVX2 spreads the counts of each secret to a byte for each colour.
//
//go:noescape
func countTablesAVX2(secrets []Code, tables *[tableSize]uint8)

// ceilingsAVX2 writes 32 ceilings for each block, and returns the highest.
//
//go:noescape
func ceilingsAVX2(blocks []multisetBlock, tables [][tableSize]uint8, pegs int, caps *[Lanes]uint8, out *uint8) int

// excessAVX2 sums by how much n rows of counts exceed room.
//
//go:noescape
func excessAVX2(counts *[Lanes]uint16, n, room int, out *[Lanes]uint16)
