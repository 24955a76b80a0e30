package textfile

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// ExpandHome replaces a leading "~/" with the home folder, if there is one.
func ExpandHome(path string) string {
	if rest, found := strings.CutPrefix(filepath.ToSlash(path), "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return path
}

// CheckPlace says why a path that a player typed cannot take a file. A missing
// folder is more likely a slip than a wish for a new one.
func CheckPlace(path string) error {
	if info, err := os.Stat(path); err == nil {
		return checkRegular(info)
	}
	_, err := os.Stat(filepath.Dir(path) + string(filepath.Separator))
	return err
}

func checkRegular(info fs.FileInfo) error {
	switch {
	case info.IsDir():
		return syscall.EISDIR
	case !info.Mode().IsRegular():
		return notTextFile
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
