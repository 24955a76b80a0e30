// Package store keeps saves, scores and players' progress in one bbolt file. It
// names no game and no mode. The file is opened for each operation, so that
// several programs can share it. docs/storage.md states the format.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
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
	patience time.Duration // how long to wait for another program's lock

	mu       sync.Mutex // the backlog is retried in the background
	verified stamp      // the file as it was when last known to be sound
	busy     bool       // the last access met a lock, so the next does not wait
	backlog  backlog
	unread   map[string]bool // the keys of the progress that could not be read
}

// New returns the store at a path, without touching it. With no path it reads as
// empty and keeps nothing. notify is told when a damaged file is set aside, and
// when a lock delays the writes.
func New(path string, notify func(text.Message)) *Store {
	return &Store{path: path, notify: notify, patience: 3 * time.Second, unread: map[string]bool{}}
}

// database is an open store, with the handle through which bbolt locks it.
type database struct {
	*bolt.DB
	file *os.File
}

// view runs a reading transaction, unless nothing is stored yet.
func (s *Store) view(read func(*bolt.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.explain(s.access(func() error {
		if err := s.flush(); err != nil || isEmpty(s.path) {
			return err
		}
		return open(s.path, true, s.wait(), func(db database) error { return db.view(read) })
	}))
}

func (db database) view(read func(*bolt.Tx) error) error {
	return db.View(func(tx *bolt.Tx) error {
		if stored, err := storedVersion(tx); stored == blank || err != nil {
			return err
		}
		return read(tx)
	})
}

// access runs an operation on a sound file: a damaged one is repaired, and the
// operation runs on its successor.
func (s *Store) access(operation func() error) error {
	if s.path == "" {
		return nil
	}
	err := s.checked(operation)
	if errors.Is(err, errDamaged) {
		err = s.repair(operation)
	}
	s.busy = errors.Is(err, bolterrors.ErrTimeout)
	return err
}

// checked runs an operation, after a check of the whole file if this run has not
// seen it yet or something else has written to it.
func (s *Store) checked(operation func() error) error {
	if !isEmpty(s.path) && stampOf(s.path) != s.verified {
		if err := open(s.path, true, s.wait(), database.verify); err != nil {
			return err
		}
	}
	err := operation()
	if err == nil {
		s.verified = stampOf(s.path)
	}
	return err
}

// stamp changes when a file is written to.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{size: -1}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func (s *Store) explain(err error) error {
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

func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
}

// open uses a database under a guard, because bbolt panics or faults on a
// damaged file instead of returning an error.
func open(path string, readOnly bool, wait time.Duration, use func(database) error) (err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return syscall.EISDIR
	}
	if !readOnly {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%w: %v", errDamaged, fault)
		}
	}()
	var db database
	db.DB, err = bolt.Open(path, 0o600, &bolt.Options{
		ReadOnly: readOnly, Timeout: wait, NoStatistics: true,
		OpenFile: func(name string, flag int, mode fs.FileMode) (_ *os.File, err error) {
			db.file, err = os.OpenFile(name, flag, mode)
			return db.file, err
		},
	})
	if err != nil {
		if _, fromSystem := errors.AsType[syscall.Errno](err); fromSystem || errors.Is(err, bolterrors.ErrTimeout) {
			return err
		}
		return errors.Join(errDamaged, err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return use(db)
}
