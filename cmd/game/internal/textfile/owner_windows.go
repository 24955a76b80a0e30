package textfile

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner does nothing: on Windows a new file inherits the rights of its folder.
func copyOwner(*os.File, fs.FileInfo) error { return nil }

func hardLinked(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close() //nolint:errcheck // only read
	var info syscall.ByHandleFileInformation
	return syscall.GetFileInformationByHandle(syscall.Handle(file.Fd()), &info) == nil && info.NumberOfLinks > 1
}
