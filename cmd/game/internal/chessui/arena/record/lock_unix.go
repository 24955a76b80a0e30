//go:build unix

package record

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// isLockedElsewhere locks a file until it is closed, unless another has. A file
// system that cannot lock is no reason to refuse a match.
func isLockedElsewhere(file *os.File) bool {
	return errors.Is(unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB), unix.EWOULDBLOCK)
}
