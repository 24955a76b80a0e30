package textfile

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// Open opens an existing file as [os.OpenFile] does, but waits while it is being
// replaced: Windows refuses to open it meanwhile.
func Open(path string, flag int) (*os.File, error) {
	for retries := 0; ; retries++ {
		file, err := os.OpenFile(path, flag, 0)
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
