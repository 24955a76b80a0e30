// Package store keeps saves, scores and players' progress in one bbolt file. It
// names no game and no mode. The file is opened for each operation, so that
// several programs can share it. docs/storage.md states the format.
package store

import (
	"errors"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"example.com/game/cmd/game/internal/text"
)

// FileName is the name of the store in the user's data folder.
const FileName = "game.db"

// Store is the file of saves and scores. Its errors are [text.Message] values.
type Store struct {
	path    string
	notify  func(text.Message)
	timeout time.Duration // how long to wait for another program's lock

	mu       sync.Mutex // the backlog is retried in the background
	verified stamp      // the file as it was when last known to be valid
	busy     bool       // the last access met a lock, so the next does not wait
	backlog  backlog
	unread   map[string]bool // the keys of the progress that could not be read

	needsBackup   bool // this run has written since the last backup
	backupDamaged bool
}

// New returns the store at a path, without touching it. With no path it reads as
// empty and keeps nothing. notify is told when a damaged file is set aside, and
// when a lock delays the writes.
func New(path string, notify func(text.Message)) *Store {
	return &Store{path: path, notify: notify, timeout: 3 * time.Second, unread: map[string]bool{}}
}

// Close writes what a lock has delayed, waiting for it one last time. Then, if
// this run has written, it replaces the backup.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.backlog.changes) > 0 {
		s.busy = false
		err := s.access(func() error { return s.flush() })
		if s.backlog.changes = nil; err != nil {
			return storeUnsaved.With(s.explain(err))
		}
	}
	if !s.needsBackup {
		return nil
	}
	if err := s.access(s.backUp); err != nil && !s.busy {
		return text.CannotWrite.With(s.backupPath(), text.Cause(err))
	}
	s.needsBackup = false
	return nil
}

// view runs a reading transaction, unless nothing is stored yet.
func (s *Store) view(read func(*bolt.Tx) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.explain(s.access(func() error {
		if err := s.flush(); err != nil || isEmpty(s.path) {
			return err
		}
		return open(s.path, reading, s.wait(), func(db database) error { return db.view(read) })
	}))
}

// access runs an operation on a valid file: a damaged one is repaired, and the
// operation runs on its successor.
func (s *Store) access(operation func() error) error {
	if s.path == "" {
		return nil
	}
	err := s.verifyThen(operation)
	if errors.Is(err, errDamaged) {
		err = s.repair(operation)
	}
	if err == nil && s.backupDamaged {
		s.replaceBackup()
	}
	s.busy = errors.Is(err, bolterrors.ErrTimeout)
	return err
}

// verifyThen runs an operation, after a check of the whole file if this run has not
// seen it yet or something else has written to it.
func (s *Store) verifyThen(operation func() error) error {
	if stampOf(s.path) != s.verified {
		if err := s.verify(); err != nil {
			return err
		}
	}
	err := operation()
	if err == nil {
		s.verified = stampOf(s.path)
	}
	return err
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
