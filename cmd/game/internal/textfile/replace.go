package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace replaces a file atomically by what write produces, keeping its
// permissions and any symbolic link to it, or creates it with its folder. If write
// fails, the file is untouched. write may read the file, but must close it:
// Windows does not replace an open file.
func Replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		// A rename would get round a read-only file, and would replace a device.
		if mode = info.Mode(); mode&0o200 == 0 || !mode.IsRegular() {
			return fs.ErrPermission
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	if err = errors.Join(write(draft), draft.Sync(), draft.Close(), os.Chmod(draft.Name(), mode)); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}

// Same reports whether two streams are one ordinary file, under whatever names.
func Same(in io.Reader, out io.Writer) bool {
	a, b := regularInfo(in), regularInfo(out)
	return a != nil && b != nil && os.SameFile(a, b)
}

func regularInfo(stream any) fs.FileInfo {
	if file, ok := stream.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info
		}
	}
	return nil
}
