package textfile

import (
	"context"
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

const (
	lockTimeout = 30 * time.Second
	retryDelay  = 5 * time.Millisecond
	// maxRetries is how often to try a file that another program is renaming or removing.
	maxRetries = 200
)

// lock keeps other programs from replacing a file. The lock is on a hidden file
// beside it, because the file itself may not exist yet, and a rename replaces it.
func lock(path string) (unlock func(), err error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	unlockName, err := Lock(ctx, hidden(path, "lock"))
	if err != nil {
		return nil, err
	}
	// Another program may know the file by another name. On Windows a lock on the
	// file itself would keep this one from reading it.
	byFile := flock.New(path, flock.SetFlag(os.O_RDWR))
	unlock = func() {
		_ = byFile.Unlock() // the lock ends with the program at the latest
		unlockName()
	}
	if runtime.GOOS != "windows" && hardLinked(path) {
		if err := acquire(ctx, byFile); err != nil {
			unlock()
			return nil, err
		}
	}
	return unlock, nil
}

// Lock creates and locks a lock file, waiting for other programs until ctx ends.
// unlock also removes the file.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	for retries := 0; ; {
		l := flock.New(path, flock.SetPermissions(0o666))
		err := acquire(ctx, l)
		if robustio.IsEphemeralError(err) && retries < maxRetries {
			retries++
			time.Sleep(retryDelay) // Windows does not open a file that is being removed
			continue
		}
		if err != nil {
			return nil, err
		}
		unlock = func() { unlockAndRemove(l) }
		if !l.Locked() { // the file system has no locks
			return unlock, nil
		}
		// Whoever held the lock has removed its file, perhaps after this one opened it.
		held, errHeld := l.Stat()
		current, errCurrent := os.Stat(path)
		if errHeld == nil && errCurrent == nil && os.SameFile(held, current) {
			return unlock, nil
		}
		_ = l.Unlock()
	}
}

// unlockAndRemove removes the lock's file while it still holds it. Windows refuses,
// but there a file that another program has open cannot be removed either.
func unlockAndRemove(l *flock.Flock) {
	err := os.Remove(l.Path())
	_ = l.Unlock()
	if err != nil {
		_ = os.Remove(l.Path()) // the next save tries again
	}
}

// acquire waits for a lock. On a file system that has none, saving goes on without.
func acquire(ctx context.Context, l *flock.Flock) error {
	_, err := l.TryLockContext(ctx, retryDelay)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		return fileBusy
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return nil
	}
	return err
}
