package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strings"

	bolt "go.etcd.io/bbolt"
)

const (
	// version is the format that this release writes. Raise it, with a migration and
	// a new file in testdata, for any change that an older release would misread.
	version = 2
	// blank is the version of a file in which nothing was ever written.
	blank = 0
)

// table is a bucket whose records are all of one type. A record is the CRC-32 of
// its key and JSON, then the JSON.
type table[T any] string

const (
	meta     table[int]            = "meta"
	saves    table[Save]           = "saves"
	results  table[Result]         = "results"
	totals   table[Total]          = "totals"
	days     table[Result]         = "days"
	progress table[progressRecord] = "progress"
	archive  table[Archived]       = "archive"
)

var versionKey = []byte("version")

// bucketNames returns the buckets that a version of the format has.
func bucketNames(stored int) []string {
	names := []string{string(meta), string(saves), string(results), string(totals), string(days)}
	if stored >= 2 {
		names = append(names, string(progress), string(archive))
	}
	return names
}

// storedVersion returns the file's format, or an error if it cannot be read.
func storedVersion(tx *bolt.Tx) (int, error) {
	if first, _ := tx.Cursor().First(); first == nil {
		return blank, nil
	}
	stored, _, err := meta.get(tx, versionKey)
	switch {
	case err != nil:
		return 0, err
	case stored > version:
		return 0, storeNewer.With(stored, version)
	case stored < 1:
		return 0, errDamaged
	}
	for _, name := range bucketNames(stored) {
		if tx.Bucket([]byte(name)) == nil {
			return 0, errDamaged
		}
	}
	return stored, nil
}

// migrate brings a blank or older file to today's format. Format 1 lacks only
// buckets and fields that start empty, so it is read as it is until the first write.
func migrate(tx *bolt.Tx) error {
	if stored, err := storedVersion(tx); stored == version || err != nil {
		return err
	}
	for _, name := range bucketNames(version) {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	return meta.put(tx, versionKey, version)
}

// bucket returns nil if the file's format has no such table.
func (t table[T]) bucket(tx *bolt.Tx) *bolt.Bucket { return tx.Bucket([]byte(t)) }

func (t table[T]) put(tx *bolt.Tx, key []byte, record T) error {
	body, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return t.bucket(tx).Put(key, withChecksum(key, body))
}

// nextNumber returns a key that no record has. The bucket's sequence has no
// checksum, so it is not trusted alone.
func (t table[T]) nextNumber(tx *bolt.Tx) (uint64, error) {
	bucket := t.bucket(tx)
	number := bucket.Sequence() + 1
	for number == 0 || bucket.Get(numberKey(number)) != nil {
		number++
	}
	return number, bucket.SetSequence(number)
}

func (t table[T]) get(tx *bolt.Tx, key []byte) (record T, found bool, err error) {
	if bucket := t.bucket(tx); bucket != nil {
		if value := bucket.Get(key); value != nil {
			record, err = t.decode(key, value)
			return record, err == nil, err
		}
	}
	return record, false, nil
}

// all returns the records in key order.
func (t table[T]) all(tx *bolt.Tx) (records []T, err error) {
	if t.bucket(tx) == nil {
		return nil, nil
	}
	err = t.bucket(tx).ForEach(func(key, value []byte) error {
		record, err := t.decode(key, value)
		records = append(records, record)
		return err
	})
	return records, err
}

// list returns what read finds in a transaction of its own.
func list[T any](s *Store, read func(*bolt.Tx) ([]T, error)) (records []T, err error) {
	err = s.view(func(tx *bolt.Tx) (err error) {
		if records, err = read(tx); err != nil {
			records = nil
		}
		return err
	})
	return records, err
}

func (t table[T]) decode(key, value []byte) (record T, err error) {
	if !isValid(key, value) {
		return record, fmt.Errorf("%w: bad checksum in %s", errDamaged, string(t))
	}
	if err := json.Unmarshal(value[crc32.Size:], &record); err != nil {
		return record, errors.Join(errDamaged, err)
	}
	return record, nil
}

func withChecksum(key, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(nil, checksum(key, body)), body...)
}

func isValid(key, value []byte) bool {
	return len(value) > crc32.Size && binary.BigEndian.Uint32(value) == checksum(key, value[crc32.Size:])
}

func checksum(key, body []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, body)
}

const numberSize = 8

func numberKey(n uint64) []byte { return binary.BigEndian.AppendUint64(nil, n) }

func joinedKey(parts ...string) []byte { return []byte(strings.Join(parts, "\x00")) }
