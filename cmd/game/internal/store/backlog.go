package store

import (
	"errors"
	"maps"
	"os"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	// noWait makes bbolt try the lock once; zero would make it wait for ever.
	noWait = time.Nanosecond
	// retryEvery is the pace at which a locked file is tried in the background.
	retryEvery = 200 * time.Millisecond
)

// backlog is the writes that wait for another program to release the file.
type backlog struct {
	changes []change
	// places says where each save that was written late now lies, by the place
	// that its game still knows.
	places places
	retry  *time.Timer
	warned bool
}

// change is one write. It may run more than once, so it changes only the
// transaction and the places.
type change func(*bolt.Tx, places) error

// Locked reports whether the last operation found the file held by another program.
func (s *Store) Locked() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.busy
}

func (s *Store) wait() time.Duration {
	if s.busy {
		return noWait
	}
	return s.timeout
}

// write makes a change, and reports whether it is in the file. If the file is
// locked, the change joins the backlog. The caller holds s.mu.
func (s *Store) write(c change) (written bool, err error) {
	err = s.access(func() error { return s.flush(c) })
	if !s.busy {
		return err == nil && s.path != "", s.explain(err)
	}
	s.backlog.changes = append(s.backlog.changes, c)
	if s.backlog.retry == nil {
		s.backlog.retry = time.AfterFunc(retryEvery, s.retry)
	}
	if !s.backlog.warned {
		s.backlog.warned = true
		s.notify(storeDelayed.With(s.path))
	}
	return false, nil
}

// flush writes the backlog and some more changes in one transaction.
func (s *Store) flush(more ...change) error {
	changes := slices.Concat(s.backlog.changes, more)
	if len(changes) == 0 {
		return nil
	}
	if isMissing(s.path) {
		_ = os.Remove(s.backupPath()) // a player who deletes the store starts afresh
	}
	return open(s.path, writing, s.wait(), func(db database) error {
		moved := places{}
		maps.Copy(moved, s.backlog.places)
		err := db.Update(func(tx *bolt.Tx) error {
			if err := migrate(tx); err != nil {
				return err
			}
			for _, apply := range changes {
				if err := apply(tx, moved); err != nil {
					return err
				}
			}
			return renewNonce(tx)
		})
		if err == nil {
			s.backlog.changes, s.backlog.places, s.needsBackup = nil, moved, true
		}
		return err
	})
}

// retry writes the backlog while the player thinks. Any error but the lock is
// left for the next operation to meet, since only that one can tell the player.
func (s *Store) retry() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.backlog.retry = nil
	if len(s.backlog.changes) == 0 {
		return
	}
	err := s.verifyThen(func() error { return s.flush() })
	if s.busy = errors.Is(err, bolterrors.ErrTimeout); s.busy {
		s.backlog.retry = time.AfterFunc(retryEvery, s.retry)
	}
}
