//go:build unix

package textfile

import (
	"io/fs"
	"os"
	"syscall"
)

func copyOwner(to *os.File, from fs.FileInfo) error {
	owner := from.Sys().(*syscall.Stat_t)
	return to.Chown(int(owner.Uid), int(owner.Gid))
}

func hardLinked(path string) bool {
	var stat syscall.Stat_t
	return syscall.Stat(path, &stat) == nil && stat.Nlink > 1
}
