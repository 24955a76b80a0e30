// Package testenv finds what some tests need from outside the project, and
// skips those tests where it is absent.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Data returns the path of a file or folder in shared/data, beside the checkout.
func Data(tb testing.TB, name string) string {
	tb.Helper()
	root, err := filepath.Abs(".")
	if err != nil {
		tb.Fatal(err)
	}
	for !exists(filepath.Join(root, ".golangci.yml")) && root != filepath.Dir(root) {
		root = filepath.Dir(root)
	}
	path := filepath.Join(root, "..", "shared", "data", name)
	if !exists(path) {
		tb.Skipf("needs ../shared/data/%s beside the checkout", name)
	}
	return path
}

// Program returns the path of an installed program. Debian puts chess programs
// in /usr/games, which is not always on PATH.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	tb.Skipf("needs the program %s", name)
	return ""
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
