//go:build unix

package store

import (
	"os"
	"syscall"
)

// unlock releases bbolt's lock. Closing the file would not, while it is mapped.
func unlock(file *os.File) {
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_UN) // fails only on a closed file
}
