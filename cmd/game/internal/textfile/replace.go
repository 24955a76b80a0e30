package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"example.com/game/cmd/game/internal/text"
)

// Replace replaces the content of a file by what write produces, or creates the
// file with its folder. It keeps the file's links, permissions and owner. If the
// file cannot be both read and written, or if write fails, it is untouched.
//
// Other programs that call Replace on the file wait until it returns, so write
// may read the file and build on it. It must close what it opens: Windows does
// not replace an open file.
func Replace(path string, write func(io.Writer) error) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // before a lock is created beside a device
		return checkRegular(info)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	unlock, err := lock(path)
	if err != nil {
		return err
	}
	defer unlock()
	old, err := checkWritable(path)
	if err != nil {
		return err
	}
	removeTemporaries(path)
	defer os.Remove(hidden(path, "tmp")) //nolint:errcheck // gone if all went well
	sameOwner, err := writeTemporary(hidden(path, "tmp"), old, write)
	switch {
	case err != nil:
		return err
	case old != nil && (!sameOwner || hardLinked(path)):
		return overwrite(path, hidden(path, "tmp"))
	}
	return robustio.Rename(hidden(path, "tmp"), path) // it waits for readers to close the file
}

// hidden returns the path of a hidden file beside a file.
func hidden(path, suffix string) string {
	folder, name := filepath.Split(path)
	return folder + "." + name + "." + suffix
}

// followLinks is [filepath.EvalSymlinks] for a file that may not exist yet.
func followLinks(path string) (string, error) {
	for range 40 {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil && folder != "" {
			path = filepath.Join(resolved, name)
		}
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // a missing file is not a link
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			target = filepath.Dir(path) + string(filepath.Separator) + target
		}
		path = target
	}
	return "", tooManyLinks
}

// checkWritable describes an ordinary file that may be read and written, or
// returns nil for a missing one. A rename alone would ignore the permissions.
func checkWritable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err := checkRegular(info); err != nil {
		return nil, err
	}
	if info.Mode()&0o600 != 0o600 { // root could open it all the same
		return nil, fs.ErrPermission
	}
	file, err := Open(path, os.O_RDWR)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

// removeTemporaries clears what a killed program left. Earlier releases ended the
// name with a random 32-bit number; a shorter one may be a player's own date.
func removeTemporaries(path string) {
	_ = os.Remove(hidden(path, "tmp")) // if it stays, creating it fails
	neighbours, _ := os.ReadDir(filepath.Dir(path))
	for _, file := range neighbours {
		suffix, ours := strings.CutPrefix(file.Name(), hidden(filepath.Base(path), ""))
		if _, err := strconv.ParseUint(suffix, 10, 32); ours && err == nil && len(suffix) >= 9 {
			_ = os.Remove(hidden(path, suffix)) // it does no harm if it stays
		}
	}
}

// writeTemporary writes a new file like the old one, if any, and reports whether
// it could be given the same owner.
func writeTemporary(path string, old fs.FileInfo, write func(io.Writer) error) (sameOwner bool, err error) {
	mode := fs.FileMode(0o644)
	if old != nil {
		mode = 0o600 // until it has the old one's group
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	sameOwner = old == nil || copyOwner(file, old) == nil && file.Chmod(old.Mode()) == nil
	if err := write(file); err != nil {
		return false, err
	}
	return sameOwner, file.Sync()
}

// overwrite copies a temporary file into the file itself, where a rename would
// break a hard link or change the owner. That is not atomic, so until it is done
// the new content has a visible name, which no later save removes.
func overwrite(path, temporary string) error {
	backup, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.new")
	if err != nil {
		return err
	}
	if err := errors.Join(backup.Close(), robustio.Rename(temporary, backup.Name())); err != nil {
		return errors.Join(err, os.Remove(backup.Name()))
	}
	if err := copyInto(path, backup.Name()); err != nil {
		return copyKept.With(text.Cause(err), backup.Name())
	}
	return os.Remove(backup.Name())
}

// copyInto grows the file first, so that a full disk leaves its content as it was.
func copyInto(path, source string) (err error) {
	from, err := os.Open(source)
	if err != nil {
		return err
	}
	defer from.Close() //nolint:errcheck // only read
	to, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	oldSize, errOld := to.Seek(0, io.SeekEnd)
	newSize, errNew := from.Seek(0, io.SeekEnd)
	if err := errors.Join(errOld, errNew); err != nil {
		return err
	}
	if _, err := io.Copy(to, io.NewSectionReader(from, oldSize, max(0, newSize-oldSize))); err != nil {
		return errors.Join(err, to.Truncate(oldSize))
	}
	if _, err := io.Copy(io.NewOffsetWriter(to, 0), io.NewSectionReader(from, 0, min(oldSize, newSize))); err != nil {
		return err
	}
	return errors.Join(to.Truncate(newSize), to.Sync())
}
