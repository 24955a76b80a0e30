package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"iter"

	bolt "go.etcd.io/bbolt"
)

// carved is a sound record found in the raw bytes of a file.
type carved[T any] struct {
	record     T
	key        []byte
	start, end int // of its JSON
}

func (c carved[T]) number() uint64 { return binary.BigEndian.Uint64(c.key) }

// carve finds the records of a type wherever they lie, in use or not, with no help
// from the pages: by the first field of their JSON, then by their checksum. keyOf
// gives a record's key; if it is nil, the key is the number before the record.
func carve[T any](content []byte, firstField string, keyOf func(T) []byte) iter.Seq[carved[T]] {
	opening := []byte(`{"` + firstField + `":`)
	return func(yield func(carved[T]) bool) {
		for at := numberSize + crc32.Size; at < len(content); at++ {
			skipped := bytes.Index(content[at:], opening)
			if skipped < 0 {
				return
			}
			at += skipped
			c := carved[T]{start: at, key: content[at-crc32.Size-numberSize : at-crc32.Size]}
			decoder := json.NewDecoder(bytes.NewReader(content[at:]))
			if decoder.Decode(&c.record) != nil {
				continue
			}
			if c.end = at + int(decoder.InputOffset()); keyOf != nil {
				c.key = keyOf(c.record)
			}
			if isSound(c.key, content[at-crc32.Size:c.end]) && !yield(c) {
				return
			}
		}
	}
}

func carveSaves(content []byte) iter.Seq[carved[Save]] {
	return carve(content, "id", func(save Save) []byte { return numberKey(save.ID) })
}

// eraseEndedSaves blanks the copies of ended saves that bbolt leaves in its free
// pages, so that a salvage can keep every save that it finds.
func (db database) eraseEndedSaves() error {
	return db.View(func(tx *bolt.Tx) error {
		info, err := db.file.Stat()
		if err != nil {
			return err
		}
		content := make([]byte, min(info.Size(), tx.Size()))
		if _, err := db.file.ReadAt(content, 0); err != nil {
			return err
		}
		type numbered struct {
			ID uint64 `json:"id"`
		}
		for c := range carve(content, "id", func(save numbered) []byte { return numberKey(save.ID) }) {
			if saves.bucket(tx).Get(c.key) == nil {
				if _, err := db.file.WriteAt(make([]byte, c.end-c.start), int64(c.start)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
