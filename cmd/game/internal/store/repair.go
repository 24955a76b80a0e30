package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// repair replaces a damaged file and runs an operation on the new one. Programs
// take turns at it, through the lock of an empty database.
func (s *Store) repair(operation func() error) error {
	turn := s.path + ".repair"
	defer func() { _ = os.Remove(turn) }()
	return open(turn, false, s.patience, func(database) error {
		s.verified = stamp{}
		if err := s.checked(operation); !errors.Is(err, errDamaged) {
			return err // another program got there first
		}
		if err := s.replace(); err != nil {
			return err
		}
		return s.checked(operation)
	})
}

// replace keeps a copy of the damaged file, then swaps it for one that holds its
// sound records. Stopped at any point, it leaves the damaged file to the next run.
func (s *Store) replace() error {
	content, err := os.ReadFile(s.path)
	if err != nil {
		return err
	}
	found, err := salvage(content)
	if err != nil {
		return err
	}
	fresh := s.path + ".new"
	_ = os.Remove(fresh) // a repair was stopped here
	defer func() { _ = os.Remove(fresh) }()
	err = open(fresh, false, s.patience, func(db database) error {
		return db.Update(found.restore)
	})
	if err != nil {
		return errors.Join(errDamaged, err)
	}
	aside, err := s.setAside(content)
	if err == nil {
		err = os.Rename(fresh, s.path)
	}
	if err != nil {
		_ = os.Remove(aside)
		return errors.Join(errDamaged, err)
	}
	s.notify(storeSetAside.With(aside, len(found.saves)+len(found.results)))
	return nil
}

// setAside writes the damaged content under a name not yet taken. It returns that
// name if it created a file, even with an error.
func (s *Store) setAside(content []byte) (string, error) {
	name := s.path + ".damaged"
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			_, err = file.Write(content)
			return name, errors.Join(err, file.Sync(), file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		name = fmt.Sprintf("%s.damaged-%d", s.path, n)
	}
}
