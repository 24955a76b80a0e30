package store

import (
	"encoding/binary"
	"errors"
	"os"

	bolt "go.etcd.io/bbolt"
)

// The layout of a bbolt page: a header, then a table of elements that point to
// keys and values further on.
const (
	headerSize  = 16
	elementSize = 16

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	metaFreelistOffset = headerSize + 32
	longFreelist       = 0xFFFF // the true count is then the first entry
)

var order = binary.NativeEndian

// pageChecker finds the damage that no guard can recover from once bbolt meets
// it: a page that leads back to itself overflows the stack, and a wild length
// exhausts memory.
type pageChecker struct {
	file     *os.File
	pageSize uint64
	seen     []bool
	buffer   []byte
}

func verifyPages(tx *bolt.Tx) (err error) {
	file, err := os.Open(tx.DB().Path())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	pageSize := int64(tx.DB().Info().PageSize)
	c := pageChecker{file: file, pageSize: uint64(pageSize)}
	if tx.Size() > info.Size() {
		return errDamaged
	}
	c.seen = make([]bool, tx.Size()/pageSize)
	if !c.tree(uint64(tx.Cursor().Bucket().Root())) {
		return errDamaged
	}
	for _, name := range bucketNames {
		// A small bucket has no page of its own.
		if bucket := tx.Bucket([]byte(name)); bucket != nil && bucket.Root() != 0 && !c.tree(uint64(bucket.Root())) {
			return errDamaged
		}
	}
	if formatted, err := checkFormat(tx); !formatted {
		return err
	}
	if !c.freelist(uint64(tx.ID()) % 2) {
		return errDamaged
	}
	return nil
}

// claim marks a page as used, and reports whether it exists and was not yet.
func (c *pageChecker) claim(id uint64) bool {
	if id < 2 || id >= uint64(len(c.seen)) || c.seen[id] {
		return false
	}
	c.seen[id] = true
	return true
}

func (c *pageChecker) read(id, pages uint64) []byte {
	if size := pages * c.pageSize; size > uint64(cap(c.buffer)) {
		c.buffer = make([]byte, size)
	}
	page := c.buffer[:pages*c.pageSize]
	if _, err := c.file.ReadAt(page, int64(id*c.pageSize)); err != nil {
		clear(page) // unreadable is damaged, and zeros pass no check
	}
	return page
}

// load claims a page with its overflow and returns it until the next read. A
// faulty page comes back with no kind.
func (c *pageChecker) load(id uint64) (page []byte, kind uint16, count uint64) {
	if !c.claim(id) {
		return nil, 0, 0
	}
	page = c.read(id, 1)
	overflow := uint64(order.Uint32(page[12:]))
	for next := range overflow {
		if !c.claim(id + 1 + next) {
			return nil, 0, 0
		}
	}
	if overflow > 0 {
		page = c.read(id, 1+overflow)
	}
	if order.Uint64(page) != id {
		return nil, 0, 0
	}
	return page, order.Uint16(page[8:]), uint64(order.Uint16(page[10:]))
}

func (c *pageChecker) tree(id uint64) bool {
	page, kind, count := c.load(id)
	size := uint64(len(page))
	if kind != leafPage && (kind != branchPage || count == 0) || headerSize+count*elementSize > size {
		return false
	}
	var children []uint64
	for i := range count {
		at := headerSize + i*elementSize
		field := func(n uint64) uint64 { return uint64(order.Uint32(page[at+4*n:])) }
		end := at + field(1) + field(2) + field(3) // offset, key and value
		if kind == branchPage {
			end = at + field(0) + field(1) // offset and key
			children = append(children, order.Uint64(page[at+8:]))
		}
		if end > size {
			return false
		}
	}
	for _, child := range children {
		if !c.tree(child) {
			return false
		}
	}
	return true
}

// freelist checks that no free page is in use, or a write would destroy it.
func (c *pageChecker) freelist(metaID uint64) bool {
	page, kind, count := c.load(order.Uint64(c.read(metaID, 1)[metaFreelistOffset:]))
	if kind != freelistPage {
		return false
	}
	ids := page[headerSize:]
	if count == longFreelist {
		count, ids = order.Uint64(ids), ids[8:]
	}
	if count > uint64(len(ids)/8) {
		return false
	}
	for i := range count {
		if !c.claim(order.Uint64(ids[8*i:])) {
			return false
		}
	}
	return true
}
