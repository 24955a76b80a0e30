package search

import (
	"bufio"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"math/bits"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// State is the progress of a proof: the bounds in its memo. A proof that starts
// from them passes quickly over what an earlier one has settled.
//
// It is saved as a header, records, a zero record and a CRC-32 of them all.
type State struct {
	space *Space
	memo  *memo
}

// Why a state cannot be read.
var (
	ErrNotAState    = errors.New("not the state of a proof")
	ErrOtherProof   = errors.New("the state is that of a proof with other rules")
	ErrDamagedState = errors.New("the state of the proof is damaged or incomplete")
)

const (
	stateMagic = "mastermind proof 1\n"
	recordSize = 26
	// maxRecords keeps a state under 55 MB. The bounds left out are the cheapest to find again.
	maxRecords = 1 << 21
)

// NewState returns the state of a proof that has not started.
func (s *Space) NewState() *State { return &State{s, newMemo(s.memoSize())} }

// header identifies all that the records depend on: the rules, the hash and the
// size of the memo.
func (st *State) header() []byte {
	header := []byte(stateMagic)
	for _, n := range []uint64{keyOf(st.space.secrets, unbounded).high, uint64(len(st.space.guesses)), uint64(len(st.memo.buckets))} {
		header = binary.LittleEndian.AppendUint64(header, n)
	}
	return header
}

// Save writes the state. A search may be running, as each bound is valid alone.
func (st *State) Save(w io.Writer) error {
	sum, minCost := crc32.NewIEEE(), st.minSavedCost()
	out := bufio.NewWriter(io.MultiWriter(w, sum))
	_, _ = out.Write(st.header()) // Flush returns the first error
	for k, v := range st.memo.all {
		if v.cost >= minCost {
			_, _ = out.Write(appendRecord(out.AvailableBuffer(), k, v))
		}
	}
	_, _ = out.Write(make([]byte, recordSize))
	if err := out.Flush(); err != nil {
		return err
	}
	_, err := w.Write(sum.Sum(nil))
	return err
}

// minSavedCost returns the lowest power of two that at most maxRecords costs reach.
func (st *State) minSavedCost() int32 {
	var byLength [32]int
	records := 0
	for _, v := range st.memo.all {
		byLength[bits.Len32(uint32(v.cost))]++
		records++
	}
	length := 1
	for ; records > maxRecords; length++ {
		records -= byLength[length]
	}
	return 1 << (length - 1)
}

// Restore reads what [State.Save] wrote. After an error the state is empty.
func (st *State) Restore(r io.Reader) error {
	err := st.read(bufio.NewReader(r))
	if err != nil {
		st.memo = newMemo(len(st.memo.buckets))
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrDamagedState
	}
	return err
}

func (st *State) read(r *bufio.Reader) error {
	want := st.header()
	if magic, err := r.Peek(len(stateMagic)); string(magic) != stateMagic && (err == nil || errors.Is(err, io.EOF)) {
		return ErrNotAState
	}
	sum := crc32.NewIEEE()
	in, header := io.TeeReader(r, sum), make([]byte, len(want))
	if _, err := io.ReadFull(in, header); err != nil {
		return err
	}
	if string(header) != string(want) {
		return ErrOtherProof
	}
	for record := make([]byte, recordSize); ; {
		if _, err := io.ReadFull(in, record); err != nil {
			return err
		}
		if [recordSize]byte(record) == [recordSize]byte{} {
			break
		}
		k, v := parseRecord(record)
		if !st.space.validBound(v) {
			return ErrDamagedState
		}
		st.memo.put(k, v)
	}
	var stored uint32
	if err := binary.Read(r, binary.BigEndian, &stored); err != nil {
		return err
	}
	if stored != sum.Sum32() {
		return ErrDamagedState
	}
	return nil
}

// validBound reports whether a search can use a bound without going out of range.
func (s *Space) validBound(v bound) bool {
	for i := range s.pegs {
		if int(v.hint>>(4*i)&15) >= s.rules.Colors {
			return false
		}
	}
	return v.cost > 0 && int(v.branches) <= kernel.Branches(s.pegs)
}

func appendRecord(record []byte, k key, v bound) []byte {
	record = binary.LittleEndian.AppendUint64(record, k.high)
	for _, n := range [...]uint32{k.low, k.index, uint32(v.cost), v.hint} {
		record = binary.LittleEndian.AppendUint32(record, n)
	}
	if v.solved {
		return append(record, v.branches, 1)
	}
	return append(record, v.branches, 0)
}

func parseRecord(record []byte) (key, bound) {
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(record[8+4*i:]) }
	return key{binary.LittleEndian.Uint64(record), word(0), word(1)}, bound{int32(word(2)), word(3), record[24], record[25] == 1}
}
