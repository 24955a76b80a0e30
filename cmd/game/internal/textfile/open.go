package textfile

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// Open is [OpenFile] for a file that exists.
func Open(path string, flag int) (*os.File, error) { return OpenFile(path, flag, 0) }

// OpenFile is like [os.OpenFile], but waits while the file is being replaced: Windows
// refuses to open it meanwhile.
func OpenFile(path string, flag int, perm fs.FileMode) (*os.File, error) {
	for retries := 0; ; retries++ {
		file, err := os.OpenFile(path, flag, perm)
		inUse := robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission)
		if !inUse || retries == maxRetries {
			return file, err
		}
		time.Sleep(retryDelay)
	}
}

// OpenRegular opens an ordinary file. It refuses a pipe or a device, which could
// keep a player waiting for ever.
func OpenRegular(path string) (*os.File, error) {
	info, err := os.Stat(path)
	if err == nil {
		err = checkRegular(info)
	}
	if err != nil {
		return nil, err
	}
	return Open(path, os.O_RDONLY)
}
