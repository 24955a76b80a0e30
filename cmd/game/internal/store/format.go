package store

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	bolt "go.etcd.io/bbolt"
)

// version is the format that this release writes. Raise it, with a migration and
// a new file in testdata, for any change that an older release would misread.
const version = 1

// table is a bucket whose records are all of one type. A record is the CRC-32 of
// its key and JSON, then the JSON.
type table[T any] string

const (
	meta    table[int]    = "meta"
	saves   table[Save]   = "saves"
	results table[Result] = "results"
	totals  table[Total]  = "totals"
	days    table[Result] = "days"
)

var (
	bucketNames = []string{string(meta), string(saves), string(results), string(totals), string(days)}
	versionKey  = []byte("version")
)

// checkFormat reports whether the file holds this release's format. One that is
// blank does not, and is no error.
func checkFormat(tx *bolt.Tx) (formatted bool, err error) {
	if first, _ := tx.Cursor().First(); first == nil {
		return false, nil
	}
	if meta.bucket(tx) == nil {
		return false, errDamaged
	}
	stored, _, err := meta.get(tx, versionKey)
	switch {
	case err != nil:
		return false, err
	case stored > version:
		return false, storeNewer.With(stored, version)
	case stored < 1:
		return false, errDamaged
	}
	for _, name := range bucketNames {
		if tx.Bucket([]byte(name)) == nil {
			return false, errDamaged
		}
	}
	return true, nil
}

// format readies a blank file, and checks any other.
func format(tx *bolt.Tx) error {
	if formatted, err := checkFormat(tx); formatted || err != nil {
		return err
	}
	for _, name := range bucketNames {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	return meta.put(tx, versionKey, version)
}

func (t table[T]) bucket(tx *bolt.Tx) *bolt.Bucket { return tx.Bucket([]byte(t)) }

func (t table[T]) put(tx *bolt.Tx, key []byte, record T) error {
	body, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return t.bucket(tx).Put(key, append(binary.BigEndian.AppendUint32(nil, checksum(key, body)), body...))
}

func (t table[T]) get(tx *bolt.Tx, key []byte) (record T, found bool, err error) {
	value := t.bucket(tx).Get(key)
	if value == nil {
		return record, false, nil
	}
	record, err = t.decode(key, value)
	return record, err == nil, err
}

// all returns the sound records in key order, and errDamaged if there were others.
func (t table[T]) all(tx *bolt.Tx) (records []T, err error) {
	cursor := t.bucket(tx).Cursor()
	for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
		if record, fault := t.decode(key, value); fault != nil {
			err = fault
		} else {
			records = append(records, record)
		}
	}
	return records, err
}

func (t table[T]) decode(key, value []byte) (record T, err error) {
	if len(value) < crc32.Size || binary.BigEndian.Uint32(value) != checksum(key, value[crc32.Size:]) {
		return record, fmt.Errorf("%w: bad checksum in %s", errDamaged, string(t))
	}
	if err := json.Unmarshal(value[crc32.Size:], &record); err != nil {
		return record, errors.Join(errDamaged, err)
	}
	return record, nil
}

func checksum(key, body []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, body)
}

func numberKey(n uint64) []byte { return binary.BigEndian.AppendUint64(nil, n) }

func pairKey(first, second string) []byte { return []byte(first + "\x00" + second) }
