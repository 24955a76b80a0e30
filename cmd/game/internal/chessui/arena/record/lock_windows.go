package record

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// isLockedElsewhere locks a file until it is closed, unless another has. A lock
// also bars readers here, so it is put on a byte far past the end.
func isLockedElsewhere(file *os.File) bool {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: math.MaxInt32})
	return errors.Is(err, windows.ERROR_LOCK_VIOLATION)
}
