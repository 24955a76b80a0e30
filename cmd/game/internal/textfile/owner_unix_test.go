//go:build unix

package textfile

import (
	"os"
	"syscall"
	"testing"
)

func TestTheModeAndTheOwnerAreKept(t *testing.T) {
	path, user, group := fileWith(t, "old"), os.Getuid(), os.Getgid()
	if user == 0 { // only root can give a file away
		user, group = 1234, 5678
	}
	must(t, os.Chown(path, user, group))
	must(t, os.Chmod(path, 0o664))
	must(t, File{Text: "new"}.Write(path))
	info, err := os.Stat(path)
	must(t, err)
	if owner := info.Sys().(*syscall.Stat_t); info.Mode() != 0o664 || int(owner.Uid) != user || int(owner.Gid) != group {
		t.Errorf("mode %v, owner %d:%d", info.Mode(), owner.Uid, owner.Gid)
	}
}
