package store

import (
	"os"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// verify checks every page and every record.
func (db database) verify() error {
	if err := checkPages(db.file); err != nil {
		return err
	}
	return db.view(func(*bolt.Tx) error { return nil })
}

// checkPages checks the named buckets, or with no name the whole file.
func checkPages(file *os.File, only ...string) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	// With one commit unreadable, bbolt would silently go back to the other.
	commits := readCommits(file)
	if len(commits) < 2 || commits[0].pages > uint64(info.Size())/commits[0].pageSize {
		return errDamaged
	}
	last := commits[0]
	w := newWalker(file, last.pageSize, last.pages)
	sound := w.tree(last.root, func(name, bucket []byte) bool {
		return len(only) > 0 && !slices.Contains(only, string(name)) || w.bucket(bucket, isSound)
	})
	if sound && len(only) == 0 {
		// A write would destroy a page that is both free and in use.
		var free []uint64
		free, sound = w.freePages(last.freelist)
		sound = sound && !slices.ContainsFunc(free, func(id uint64) bool { return !w.claim(id) })
	}
	if !sound {
		return errDamaged
	}
	return nil
}
