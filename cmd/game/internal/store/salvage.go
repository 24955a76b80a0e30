package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
)

// salvaged is the valid records of damaged files: by bucket, then by key.
type salvaged map[string]map[string][]byte

// salvage makes a store of what bbolt can still read in some files, the oldest
// first, and returns the number of games in it.
func salvage(path string, from ...string) (games int, err error) {
	found := salvaged{}
	for _, name := range bucketNames(version) {
		found[name] = map[string][]byte{}
	}
	for _, source := range from {
		if isEmpty(source) {
			continue
		}
		err := open(source, reading, time.Second, func(db database) error { return db.View(found.read) })
		if err != nil && !errors.Is(err, errDamaged) {
			return 0, err
		}
	}
	if stored, err := meta.decode(versionKey, found[string(meta)][string(versionKey)]); err == nil && stored > version {
		return 0, storeNewer.With(stored, version)
	}
	err = open(path, writing, noWait, func(db database) error { return db.Update(found.write) })
	return len(found[string(saves)]) + len(found[string(results)]), err
}

// read adds a file's records to those of older files.
func (found salvaged) read(tx *bolt.Tx) error {
	for name := range found {
		records := map[string][]byte{}
		err := recovering(func() error { return readBucket(tx.Bucket([]byte(name)), records) })
		if err == nil && name == string(saves) {
			clear(found[name]) // a save that only an older file has was ended since
		}
		maps.Copy(found[name], records)
	}
	return nil
}

// readBucket gathers the valid records of a bucket, and returns errDamaged if there
// may have been others.
func readBucket(bucket *bolt.Bucket, records map[string][]byte) (damage error) {
	if bucket == nil {
		return errDamaged
	}
	walk := func(first, next func() (key, value []byte)) {
		err := recovering(func() error {
			for key, value := first(); key != nil; key, value = next() {
				if isValid(key, value) {
					records[string(key)] = bytes.Clone(value)
				} else {
					damage = errDamaged
				}
			}
			return nil
		})
		damage = errors.Join(damage, err)
	}
	cursor := bucket.Cursor()
	if walk(cursor.First, cursor.Next); damage == nil {
		return nil
	}
	// A cursor stops at a damaged page, so the rest is reached from the other end
	// and, between two such pages, by number. No record is as small as 32 bytes.
	walk(cursor.Last, cursor.Prev)
	for number := range min(bucket.Sequence(), uint64(bucket.Tx().Size()/32)) {
		if key := numberKey(number + 1); records[string(key)] == nil {
			walk(func() ([]byte, []byte) { return cursor.Seek(key) }, func() (_, _ []byte) { return nil, nil })
			damage = errDamaged
		}
	}
	return damage
}

// write fills a new file.
func (found salvaged) write(tx *bolt.Tx) error {
	if err := errors.Join(migrate(tx), renewNonce(tx)); err != nil {
		return err
	}
	if err := found.writeResults(tx); err != nil {
		return err
	}
	maps.DeleteFunc(found[string(saves)], func(key string, value []byte) bool {
		save, err := saves.decode([]byte(key), value)
		return err != nil || isScored(tx, save.game())
	})
	// A total that counts more games than were found knows of results that are lost.
	maps.DeleteFunc(found[string(totals)], func(key string, value []byte) bool {
		stored, err := totals.decode([]byte(key), value)
		counted, _, _ := totals.get(tx, []byte(key))
		return err != nil || stored.Games < counted.Games
	})
	for _, name := range []string{string(saves), string(totals), string(days), string(progress), string(archive)} {
		bucket := tx.Bucket([]byte(name))
		for _, key := range slices.Sorted(maps.Keys(found[name])) {
			err := bucket.Put([]byte(key), found[name][key])
			// A save keeps its number, so that a game in play carries on in it.
			if err == nil && (name == string(saves) || name == string(archive)) && len(key) == numberSize {
				err = bucket.SetSequence(binary.BigEndian.Uint64([]byte(key)))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// writeResults numbers the results afresh, which also rebuilds the totals and days.
// The result of a day is stored twice, and either copy will do.
func (found salvaged) writeResults(tx *bolt.Tx) error {
	var all []Result
	played := map[string]bool{}
	for _, t := range []table[Result]{results, days} {
		for _, key := range slices.Sorted(maps.Keys(found[string(t)])) {
			result, err := t.decode([]byte(key), found[string(t)][key])
			if err != nil || t == days && played[key] {
				continue
			}
			at := len(all)
			for t == days && at > 0 && all[at-1].Finished.After(result.Finished) {
				at--
			}
			all, played[string(result.dayKey())] = slices.Insert(all, at, result), true
		}
	}
	for _, result := range all {
		if _, err := appendResult(tx, result); err != nil {
			return err
		}
	}
	return nil
}
