package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"example.com/game/cmd/game/internal/textfile"
)

// repair replaces a damaged file and runs an operation on the new one. Programs
// take turns at it, through a lock file.
func (s *Store) repair(operation func() error) error {
	ctx, cancel := context.WithTimeout(context.Background(), s.timeout)
	defer cancel()
	unlock, err := textfile.Lock(ctx, s.path+".repair")
	if err != nil && ctx.Err() != nil {
		return bolterrors.ErrTimeout
	} else if err != nil {
		return err
	}
	defer unlock()
	s.verified = stamp{}
	if err := s.verifyThen(operation); !errors.Is(err, errDamaged) {
		return err // another program got there first
	}
	if err := s.replace(); err != nil {
		return err
	}
	return s.verifyThen(operation)
}

// replace keeps a copy of the damaged file, then swaps it for its backup or for
// what can be salvaged. Stopped at any point, it leaves the work to the next run.
func (s *Store) replace() error {
	target, err := filepath.EvalSymlinks(s.path) // a link to a shared folder must stay one
	if err != nil {
		return err
	}
	successor := target + ".new"
	_ = os.Remove(successor)   // a repair was stopped here
	defer os.Remove(successor) //nolint:errcheck // gone if all went well
	backupErr := verifyChecksum(s.backupPath())
	restores := backupErr == nil && lastCommit(s.path) <= lastCommit(s.backupPath())
	var games int
	if restores {
		err = copyFile(successor, s.backupPath(), os.O_EXCL)
	} else {
		games, err = salvage(successor, s.backupPath(), s.path)
	}
	if err != nil {
		return err
	}
	aside := asideName(s.path)
	if err := copyFile(aside, s.path, os.O_EXCL); err != nil {
		_ = os.Remove(aside)
		return errors.Join(errDamaged, err)
	}
	// Windows does not replace a file that a panic in bolt.Open has left mapped.
	if err := os.Rename(successor, target); err != nil && copyFile(s.path, successor, 0) != nil {
		return errors.Join(errDamaged, err)
	}
	if s.backupDamaged = false; restores {
		s.notify(storeRestored.With(aside))
		return nil
	}
	if errors.Is(backupErr, errDamaged) {
		_ = os.Rename(s.backupPath(), asideName(s.backupPath())) // or the new backup replaces it
	}
	s.notify(storeSalvaged.With(aside, games))
	s.needsBackup = s.backUp() != nil
	return nil
}

// replaceBackup sets a damaged backup aside, and makes another.
func (s *Store) replaceBackup() {
	s.backupDamaged = false
	aside := asideName(s.backupPath())
	if os.Rename(s.backupPath(), aside) == nil { // else another program did, or nothing can be written
		s.notify(backupReplaced.With(aside))
		s.needsBackup = s.backUp() != nil
	}
}

// lastCommit returns the number of a file's last commit, or 0 if it cannot be read.
func lastCommit(path string) (id int) {
	_ = open(path, reading, noWait, func(db database) error {
		return db.View(func(tx *bolt.Tx) error {
			id = tx.ID()
			return nil
		})
	})
	return id
}

// asideName returns a name for a damaged file that no earlier one has.
func asideName(path string) string {
	name := path + ".damaged"
	for n := 2; stampOf(name).size >= 0; n++ {
		name = fmt.Sprintf("%s.damaged-%d", path, n)
	}
	return name
}

func copyFile(to, from string, flag int) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|flag, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Sync(), file.Close())
}
