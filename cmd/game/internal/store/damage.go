package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	bolt "go.etcd.io/bbolt"
)

// setAside renames the damaged file to a name not yet taken, and starts a new
// one with the records that can still be read.
func (s *Store) setAside(damaged fs.FileInfo) error {
	if current, err := os.Stat(s.path); err != nil || damaged == nil || !os.SameFile(current, damaged) {
		return nil // another game got there first
	}
	aside := s.path + ".damaged"
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s.damaged-%d", s.path, n)
	}
	if err := os.Rename(s.path, aside); err != nil {
		return errors.Join(errDamaged, err)
	}
	unfinished, finished := New(aside, nil).salvage()
	s.notify(storeSetAside.With(aside, len(unfinished)+len(finished)))
	return s.write(func(tx *bolt.Tx) error {
		for _, save := range unfinished {
			// The number stays, so that a game in play carries on in its own save.
			if err := saves.bucket(tx).SetSequence(max(save.ID, saves.bucket(tx).Sequence())); err != nil {
				return err
			}
			if err := saves.put(tx, numberKey(save.ID), save); err != nil {
				return err
			}
		}
		for _, result := range finished {
			if err := score(tx, result); err != nil {
				return err
			}
		}
		return nil
	})
}

// salvage returns the records whose checksum holds, if the pages are sound
// enough to walk. Faults are expected here, and only shorten the lists.
func (s *Store) salvage() (unfinished []Save, finished []Result) {
	if s.verifyOnce() != nil {
		return nil, nil
	}
	_ = s.open(true, func(db *bolt.DB) error {
		return db.View(func(tx *bolt.Tx) error {
			unfinished, _ = saves.all(tx)
			finished, _ = results.all(tx)
			return nil
		})
	})
	return unfinished, finished
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
