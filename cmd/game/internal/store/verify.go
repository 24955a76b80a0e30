package store

import (
	"bytes"
	"errors"

	bolt "go.etcd.io/bbolt"
)

// verify returns errDamaged if the file is damaged, and notes whether its backup is.
func (s *Store) verify() error {
	if isEmpty(s.path) {
		// A new store has no backup yet, so an empty file that has one was emptied.
		if !isMissing(s.path) && !isMissing(s.backupPath()) {
			return errDamaged
		}
		return nil
	}
	return open(s.path, checking, s.wait(), func(db database) error {
		return db.View(func(tx *bolt.Tx) error {
			if err := db.verifyHeader(tx); err != nil {
				return err
			}
			err := verifyChecksum(s.backupPath())
			if s.backupDamaged = errors.Is(err, errDamaged); err == nil {
				if identical, err := db.compareWithBackup(tx, s.backupPath()); identical || err != nil {
					return err
				}
				// The player has put another store in place, or a run was killed.
				s.needsBackup = true
			}
			return verifyRecords(tx)
		})
	})
}

// verifyHeader checks the file's size, its format and its two meta pages: with
// one of them gone, bbolt would silently go back a commit.
func (db database) verifyHeader(tx *bolt.Tx) error {
	info, err := db.file.Stat()
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return errDamaged
	}
	if _, err := storedVersion(tx); err != nil {
		return err
	}
	for id := range 2 {
		if page, err := tx.Page(id); err != nil || page.Type != "meta" {
			return errDamaged
		}
	}
	return nil
}

// verifyRecords reads every record. It does not call [bolt.Tx.Check], whose own
// goroutine would crash the program on a damaged page.
func verifyRecords(tx *bolt.Tx) error {
	return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
		if bucket == nil {
			return errDamaged
		}
		var previous []byte
		var count uint64
		index := bucket.Cursor()
		err := bucket.ForEach(func(key, value []byte) error {
			if found, _ := index.Seek(key); !isValid(key, value) || bytes.Compare(key, previous) <= 0 || !bytes.Equal(found, key) {
				return errDamaged
			}
			previous = key
			count++
			return nil
		})
		// Results are never deleted, so a missing one shows.
		if err == nil && string(name) == string(results) && count < bucket.Sequence() {
			return errDamaged
		}
		return err
	})
}
