package store

import (
	"bufio"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"

	"github.com/rogpeppe/go-internal/robustio"
	bolt "go.etcd.io/bbolt"

	"example.com/game/cmd/game/internal/textfile"
)

// The backup is a copy of the store, followed by the CRC-32 of that copy. bbolt
// ignores those last bytes, so a player can use the backup as it is.

func (s *Store) backupPath() string { return s.path + ".backup" }

// A nonce is drawn at each write. It tells a damaged store, which has the nonce
// of its backup, from another one that the player has put in its place.
const nonces table[uint64] = table[uint64](meta)

var nonceKey = []byte("nonce")

func renewNonce(tx *bolt.Tx) error { return nonces.put(tx, nonceKey, rand.Uint64()) }

// backUp verifies the store and replaces its backup.
func (s *Store) backUp() error {
	if isEmpty(s.path) {
		return nil
	}
	return open(s.path, writing, s.wait(), func(db database) error {
		// If the last commit is damaged, bbolt goes back to the one before. This
		// empty commit gives both the same nonce, so that verify notices.
		if err := db.Update(verifyRecords); err != nil {
			return err
		}
		temporary := s.backupPath() + ".new" // the store's lock keeps other programs out
		defer os.Remove(temporary)           //nolint:errcheck // gone if all went well
		if err := db.View(func(tx *bolt.Tx) error { return tx.CopyFile(temporary, 0o600) }); err != nil {
			return err
		}
		if err := appendChecksum(temporary); err != nil {
			return err
		}
		return robustio.Rename(temporary, s.backupPath())
	})
}

func appendChecksum(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	if _, err = io.Copy(sum, file); err == nil {
		_, err = file.Write(sum.Sum(nil))
	}
	return errors.Join(err, file.Sync(), file.Close())
}

// verifyChecksum returns errDamaged if a backup has changed since it was written.
func verifyChecksum(path string) error {
	file, err := textfile.Open(path, os.O_RDONLY)
	if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	info, err := file.Stat()
	if err != nil {
		return err
	}
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, io.LimitReader(file, info.Size()-crc32.Size)); err != nil {
		return err
	}
	stored, err := io.ReadAll(file)
	if err == nil && (info.Size() <= crc32.Size || !bytes.Equal(stored, sum.Sum(nil))) {
		return errDamaged
	}
	return err
}

// compareWithBackup returns errDamaged if nothing was written since the backup and
// yet a page in use differs. That finds any damage, even a page that points to
// itself, which bbolt would follow until memory runs out.
func (db database) compareWithBackup(tx *bolt.Tx, path string) (identical bool, err error) {
	nonce, hasNonce, err := nonces.get(tx, nonceKey)
	if !hasNonce {
		return false, err
	}
	unwritten := false
	err = open(path, checking, noWait, func(backup database) error {
		return backup.View(func(copied *bolt.Tx) (err error) {
			if copiedNonce, _, err := nonces.get(copied, nonceKey); copiedNonce != nonce || tx.ID() > copied.ID() {
				return err
			}
			if unwritten = true; tx.ID() == copied.ID() {
				identical, err = samePages(copied, backup.file, db.file)
			}
			return err
		})
	})
	if err == nil && unwritten && !identical {
		return false, errDamaged
	}
	return identical, nil // a backup that cannot be read says nothing of the store
}

// samePages compares the pages that tx uses in two files. Free pages differ after
// a commit that was cut short, and a copy has meta pages of its own.
func samePages(tx *bolt.Tx, a, b io.ReaderAt) (bool, error) {
	const metaPages, bufferSize = 2, 64 << 10
	size := tx.DB().Info().PageSize
	readerA := bufio.NewReaderSize(io.NewSectionReader(a, 0, tx.Size()), bufferSize)
	readerB := bufio.NewReaderSize(io.NewSectionReader(b, 0, tx.Size()), bufferSize)
	pageA, pageB := make([]byte, size), make([]byte, size)
	for id := range int(tx.Size() / int64(size)) {
		_, errA := io.ReadFull(readerA, pageA)
		_, errB := io.ReadFull(readerB, pageB)
		if err := errors.Join(errA, errB); err != nil {
			return false, err
		}
		if id >= metaPages && !bytes.Equal(pageA, pageB) {
			if page, err := tx.Page(id); err != nil || page.Type != "free" {
				return false, err
			}
		}
	}
	return true, nil
}
