package store

import (
	"errors"
	"maps"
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
type change struct {
	apply func(*bolt.Tx, places) error
	// ends says that it removes a save.
	ends bool
}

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
	return s.patience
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
	return open(s.path, false, s.wait(), func(db database) error {
		moved, erase := places{}, false
		maps.Copy(moved, s.backlog.places)
		err := db.Update(func(tx *bolt.Tx) (err error) {
			if erase, err = migrate(tx); err != nil {
				return err
			}
			for _, c := range changes {
				erase = erase || c.ends
				if err := c.apply(tx, moved); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		s.backlog.changes, s.backlog.places = nil, moved
		if erase {
			_ = db.eraseEndedSaves() // the changes are safe, and the next ending tries again
		}
		return nil
	})
}

// retry writes the backlog while the player thinks. Any fault but the lock is
// left for the next operation to meet, since only that one can tell the player.
func (s *Store) retry() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.backlog.retry = nil
	if len(s.backlog.changes) == 0 {
		return
	}
	err := s.checked(func() error { return s.flush() })
	if s.busy = errors.Is(err, bolterrors.ErrTimeout); s.busy {
		s.backlog.retry = time.AfterFunc(retryEvery, s.retry)
	}
}

// Close writes what a lock has delayed, waiting for it one last time.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.backlog.changes) == 0 {
		return nil
	}
	s.busy = false
	err := s.access(func() error { return s.flush() })
	s.backlog.changes = nil
	if err != nil {
		return storeUnsaved.With(s.explain(err))
	}
	return nil
}
