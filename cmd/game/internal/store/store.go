// Package store keeps saves and scores in one bbolt file. The file is opened for
// each operation, so that several games can run at once. docs/storage.md states
// the format.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"example.com/game/cmd/game/internal/text"
)

// FileName is the name of the store in the user's data folder.
const FileName = "game.db"

// errDamaged marks every fault that lies in the file's content.
var errDamaged = errors.New("damaged store")

// Store is the file of saves and scores. Its errors are [text.Message] values.
type Store struct {
	path     string
	notify   func(text.Message)
	patience time.Duration // how long to wait for another game's lock
	verified bool
}

// New returns the store at a path, without touching it. With no path it reads as
// empty and keeps nothing. notify is told when a damaged file is set aside.
func New(path string, notify func(text.Message)) *Store {
	return &Store{path: path, notify: notify, patience: 10 * time.Second}
}

// view runs a reading transaction, unless nothing is stored yet.
func (s *Store) view(read func(*bolt.Tx) error) error {
	return s.access(func() error {
		if s.isEmpty() {
			return nil
		}
		return s.open(true, func(db *bolt.DB) error {
			return db.View(func(tx *bolt.Tx) error {
				if formatted, err := checkFormat(tx); !formatted {
					return err
				}
				return read(tx)
			})
		})
	})
}

func (s *Store) update(write func(*bolt.Tx) error) error {
	return s.access(func() error { return s.write(write) })
}

func (s *Store) write(write func(*bolt.Tx) error) error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	return s.open(false, func(db *bolt.DB) error {
		return db.Update(func(tx *bolt.Tx) error {
			if err := format(tx); err != nil {
				return err
			}
			return write(tx)
		})
	})
}

// access runs an operation on a sound file: a damaged one is set aside, and the
// operation runs again on its successor.
func (s *Store) access(operation func() error) error {
	if s.path == "" {
		return nil
	}
	found, _ := os.Stat(s.path) // nil if there is no file yet
	err := s.verifyOnce()
	if err == nil {
		err = operation()
	}
	if errors.Is(err, errDamaged) {
		if err = s.setAside(found); err == nil {
			err = operation()
		}
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, bolterrors.ErrTimeout):
		err = storeBusy
	case errors.Is(err, errDamaged):
		err = storeDamaged
	}
	return storeFailed.With(s.path, text.Cause(err))
}

func (s *Store) isEmpty() bool {
	info, err := os.Stat(s.path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
}

func (s *Store) verifyOnce() error {
	if s.verified || s.isEmpty() {
		return nil
	}
	err := s.open(true, func(db *bolt.DB) error { return db.View(verifyPages) })
	s.verified = err == nil
	return err
}

// open uses the database under a guard, because bbolt panics or faults on a
// damaged file instead of returning an error.
func (s *Store) open(readOnly bool, use func(*bolt.DB) error) (err error) {
	if info, err := os.Stat(s.path); err == nil && info.IsDir() {
		return syscall.EISDIR
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%w: %v", errDamaged, fault)
		}
	}()
	db, err := bolt.Open(s.path, 0o600, &bolt.Options{ReadOnly: readOnly, Timeout: s.patience})
	if err != nil {
		if _, fromSystem := errors.AsType[syscall.Errno](err); fromSystem || errors.Is(err, bolterrors.ErrTimeout) {
			return err
		}
		return errors.Join(errDamaged, err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return use(db)
}
