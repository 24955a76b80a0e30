//go:build !purego

package kernel

import (
	"math"
	"slices"
)

// vectorScorer is the AVX2 path: a byte for each guess, a vector for each secret.
type vectorScorer struct {
	secrets []vectorSecret
	rows    [][Lanes]Class // the answers of each secret to the last block
}

// vectorSecret is a secret, laid out to be broadcast by loads alone.
type vectorSecret struct {
	counts [tableSize]uint8
	pegs   [maxPegs]uint32 // the colour, four times over
}

// classesPerPass is how many counters fit in the registers of countAVX2.
const classesPerPass = 7

func (v *vectorScorer) load(secrets []Code) {
	v.secrets = slices.Grow(v.secrets[:0], len(secrets))[:len(secrets)]
	v.rows = slices.Grow(v.rows[:0], len(secrets))[:len(secrets)]
	pegs := secrets[0].Len()
	for n, secret := range secrets {
		p := &v.secrets[n]
		p.counts = [tableSize]uint8{}
		for i := range p.pegs[:pegs] {
			color := secret.At(i) % tableSize
			p.pegs[i] = uint32(color) * 0x01010101
			p.counts[color]++
		}
	}
}

func (s *Scorer) scanVector(b *Block, need int) Mask {
	v := &s.vector
	scoreAVX2(b, &v.secrets[0], &v.rows[0], len(v.rows), s.pegs)
	return meritAVX2(&v.rows[0], len(v.rows), int(Win(s.pegs)), need, &s.scanResult)
}

func (s *Scorer) tallyVector() {
	branches := Branches(s.pegs)
	clear(s.counts[:branches])
	for rows := range slices.Chunk(s.vector.rows, math.MaxUint8) {
		for class := 0; class < branches; class += classesPerPass {
			countAVX2(&rows[0], len(rows), class, &s.counts[class])
		}
	}
}

func (s *Scorer) excessVector(capacity uint16) {
	excessAVX2(&s.counts[0], Branches(s.pegs), int(capacity), &s.excess)
}

func (m *Multisets) boundVector(secrets []Code, tables [][tableSize]uint8, bounds []uint8) int {
	countTablesAVX2(secrets, &tables[0])
	return meritBoundsAVX2(m.blocks, tables, m.pegs, &m.caps[0], &bounds[0])
}

// scoreAVX2 fills n rows with the answers of n secrets to a block.
//
//go:noescape
func scoreAVX2(b *Block, secrets *vectorSecret, rows *[Lanes]Class, n, pegs int)

// meritAVX2 counts the different answers in each lane of n rows, and returns
// the lanes whose merit reaches need.
//
//go:noescape
func meritAVX2(rows *[Lanes]Class, n, win, need int, out *scanResult) Mask

// countAVX2 adds n rows, 255 at most, to the counts of seven classes from first.
//
//go:noescape
func countAVX2(rows *[Lanes]Class, n, first int, counts *[Lanes]uint16)

// countTablesAVX2 expands the counts of each secret to a byte for each colour.
//
//go:noescape
func countTablesAVX2(secrets []Code, tables *[tableSize]uint8)

// meritBoundsAVX2 writes 32 bounds for each block, and returns the highest.
//
//go:noescape
func meritBoundsAVX2(blocks []multisetBlock, tables [][tableSize]uint8, pegs int, caps *[Lanes]uint8, out *uint8) int

// excessAVX2 sums by how much n rows of counts exceed capacity.
//
//go:noescape
func excessAVX2(counts *[Lanes]uint16, n, capacity int, out *[Lanes]uint16)
