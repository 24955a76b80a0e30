package store

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"io"
)

// The layout of a bbolt page: a header, a table of elements, then their keys and
// values with no gap. The first two pages describe the last two commits.
const (
	headerSize  = 16
	elementSize = 16
	bucketSize  = 16 // a root page, or 0 if the only leaf follows; then a sequence
	commitSize  = 64

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	longFreelist = 0xFFFF // the true count is then the first entry
)

var order = binary.NativeEndian

// commit is what bbolt calls a meta page.
type commit struct{ pageSize, root, freelist, pages, number uint64 }

// readCommits returns those of the two commits that are sound, the newer first.
func readCommits(file io.ReaderAt) (commits []commit) {
	if c, sound := readCommit(file, 0); sound {
		commits = append(commits, c)
	}
	for pageSize := uint64(1 << 12); pageSize <= 1<<16; pageSize *= 2 {
		if c, sound := readCommit(file, pageSize); sound && c.pageSize == pageSize {
			if len(commits) > 0 && c.number > commits[0].number {
				return []commit{c, commits[0]}
			}
			return append(commits, c)
		}
	}
	return commits
}

func readCommit(file io.ReaderAt, offset uint64) (_ commit, sound bool) {
	b := make([]byte, commitSize)
	if _, err := file.ReadAt(b, int64(offset+headerSize)); err != nil {
		return commit{}, false
	}
	sum := fnv.New64a()
	sum.Write(b[:commitSize-8])
	c := commit{uint64(order.Uint32(b[8:])), order.Uint64(b[16:]), order.Uint64(b[32:]), order.Uint64(b[40:]), order.Uint64(b[48:])}
	return c, sum.Sum64() == order.Uint64(b[commitSize-8:]) && c.pageSize > headerSize+commitSize
}

// walker reads pages without trusting them, which bbolt cannot do: there, a page
// that leads back to itself overflows the stack, a wild length exhausts memory,
// and a wrong count hides records. Its methods report whether all was sound.
type walker struct {
	file     io.ReaderAt
	pageSize uint64
	seen     []bool
	spare    [][]byte // the buffers of pages already walked
}

// visitor is handed bytes that last only until it returns.
type visitor func(key, value []byte) bool

func newWalker(file io.ReaderAt, pageSize, pages uint64) *walker {
	return &walker{file: file, pageSize: pageSize, seen: make([]bool, pages)}
}

// claim marks a page as used, and reports whether it exists and was not yet.
func (w *walker) claim(id uint64) bool {
	if id < 2 || id >= uint64(len(w.seen)) || w.seen[id] {
		return false
	}
	w.seen[id] = true
	return true
}

// load claims a page with its overflow and returns it, or nil.
func (w *walker) load(id uint64) []byte {
	if len(w.spare) == 0 {
		w.spare = append(w.spare, make([]byte, w.pageSize))
	}
	page := w.spare[len(w.spare)-1][:w.pageSize]
	w.spare = w.spare[:len(w.spare)-1]
	if !w.claim(id) || !w.read(page, id) || order.Uint64(page) != id {
		return nil
	}
	overflow := uint64(order.Uint32(page[12:]))
	for next := range overflow {
		if !w.claim(id + 1 + next) {
			return nil
		}
	}
	if page = append(page, make([]byte, overflow*w.pageSize)...); overflow > 0 && !w.read(page, id) {
		return nil
	}
	return page
}

func (w *walker) read(into []byte, id uint64) bool {
	_, err := w.file.ReadAt(into, int64(id*w.pageSize))
	return err == nil
}

// tree visits the elements of the leaves below a page, in key order.
func (w *walker) tree(id uint64, visit visitor) bool {
	return w.subtree(id, new([]byte), visit)
}

func (w *walker) subtree(id uint64, last *[]byte, visit visitor) bool {
	page := w.load(id)
	if !w.node(page, last, visit) {
		return false
	}
	w.spare = append(w.spare, page)
	return true
}

// bucket visits the records of a bucket, given its value in the root.
func (w *walker) bucket(value []byte, visit visitor) bool {
	if len(value) < bucketSize {
		return false
	}
	if root := order.Uint64(value); root != 0 {
		return len(value) == bucketSize && w.tree(root, visit)
	}
	return w.node(value[bucketSize:], new([]byte), visit)
}

// node walks a branch or a leaf. last is the key met before it.
func (w *walker) node(page []byte, last *[]byte, visit visitor) bool {
	if len(page) < headerSize {
		return false
	}
	kind, count, size := order.Uint16(page[8:]), uint64(order.Uint16(page[10:])), uint64(len(page))
	next := headerSize + count*elementSize
	if kind != leafPage && (kind != branchPage || count == 0) || next > size {
		return false
	}
	for i := range count {
		at := headerSize + i*elementSize
		field := func(n uint64) uint64 { return uint64(order.Uint32(page[at+4*n:])) }
		start, keySize, valueSize := at+field(1), field(2), field(3)
		if kind == branchPage {
			start, keySize, valueSize = at+field(0), field(1), 0
		}
		if start != next || start+keySize+valueSize > size {
			return false
		}
		next += keySize + valueSize
		key := page[start : start+keySize]
		// A page's first key repeats the one that its parent has for it.
		if rank := bytes.Compare(key, *last); rank < 0 || rank == 0 && i > 0 {
			return false
		}
		*last = append((*last)[:0], key...)
		if kind == branchPage && !w.subtree(order.Uint64(page[at+8:]), last, visit) ||
			kind == leafPage && !visit(key, page[start+keySize:next]) {
			return false
		}
	}
	return count > 0 || len(bytes.Trim(page[headerSize:], "\x00")) == 0
}

// freePages returns the pages that a freelist names.
func (w *walker) freePages(id uint64) (ids []uint64, sound bool) {
	page := w.load(id)
	if page == nil || order.Uint16(page[8:]) != freelistPage {
		return nil, false
	}
	count, list := uint64(order.Uint16(page[10:])), page[headerSize:]
	if count == longFreelist {
		count, list = order.Uint64(list), list[8:]
	}
	if count > uint64(len(list)/8) {
		return nil, false
	}
	for i := range count {
		ids = append(ids, order.Uint64(list[8*i:]))
	}
	return ids, true
}
