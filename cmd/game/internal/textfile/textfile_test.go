package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func Example() {
	file, _ := decode([]byte("caf\xe9\r\n"))
	fmt.Printf("%q %q %v\n", file.Text, file.LineEnd(), file.CanHold('李'))
	// Output: "café\r\n" "\r\n" false
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryEncodingIsReadAndWrittenBack(t *testing.T) {
	for _, stored := range []string{
		"aé", "\xef\xbb\xbfaé", "a\xe9", "\xef\xbb\xbfa\xe9",
		"\xff\xfea\x00\xe9\x00", "\xfe\xff\x00a\x00\xe9", "a\x00\xe9\x00", "\x00a\x00\xe9",
	} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(path, []byte(stored), 0o600))
		file, err := Read(path)
		must(t, err)
		must(t, file.Write(path))
		if written, _ := os.ReadFile(path); file.Text != "aé" || string(written) != stored {
			t.Errorf("%q was read as %q and written as %q", stored, file.Text, written)
		}
	}
}

func TestWhatIsNotASmallTextIsRefused(t *testing.T) {
	for _, stored := range []string{"PK\x03\x04\x00\x00", strings.Repeat("#", maxBytes+1)} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(path, []byte(stored), 0o600))
		if _, err := Read(path); err == nil {
			t.Errorf("%.10q was read", stored)
		}
	}
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	must(t, os.WriteFile(target, nil, 0o600))
	made := os.Symlink(target, link) // Wine reports success and makes nothing
	if _, err := os.Readlink(link); err != nil {
		t.Skipf("needs symbolic links: %v", errors.Join(made, err))
	}
	before, _ := os.Stat(target)
	must(t, File{Text: "new"}.Write(link))
	if after, _ := os.Stat(target); after.Size() != 3 || after.Mode() != before.Mode() {
		t.Errorf("size %d, mode %v", after.Size(), after.Mode())
	}
	must(t, os.Chmod(target, 0o400))
	if err := (File{}).Write(link); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("a read-only file gave %v", err)
	}
}
