package textfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// fileWith returns the path of a file alone in its folder.
func fileWith(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "games.pgn")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// wantFolder checks a file's content, and the names in its folder.
func wantFolder(t *testing.T, path, content, names string) {
	t.Helper()
	var found []string
	files, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, file := range files {
		found = append(found, file.Name())
	}
	if stored, _ := os.ReadFile(path); string(stored) != content || strings.Join(found, " ") != names {
		t.Errorf("%q in a folder of %q, want %q in one of %q", stored, found, content, names)
	}
}

func TestConcurrentUpdatesLoseNoEdit(t *testing.T) {
	const writers, edits = 4, 10
	for _, linked := range []bool{false, runtime.GOOS != "windows"} {
		paths := []string{fileWith(t, ""), filepath.Join(t.TempDir(), "link")}
		if !linked || os.Link(paths[0], paths[1]) != nil {
			paths[1] = paths[0]
		}
		var running sync.WaitGroup
		for writer := range writers {
			running.Go(func() {
				for range edits {
					if err := Update(paths[writer%2], "", func(f File) (string, error) { return f.Text + "x", nil }); err != nil {
						t.Error(err)
					}
				}
			})
		}
		running.Wait()
		wantFolder(t, paths[0], strings.Repeat("x", writers*edits), "games.pgn")
	}
}

func TestHardLinksAreKept(t *testing.T) {
	path, link := fileWith(t, "old"), filepath.Join(t.TempDir(), "link")
	if err := os.Link(path, link); err != nil {
		t.Skip("needs hard links:", err)
	}
	for _, content := range []string{"a longer text", "short"} {
		must(t, File{Text: content}.Write(link))
		wantFolder(t, path, content, "games.pgn")
		wantFolder(t, link, content, "link")
	}
}

func TestSymbolicLinksAreKeptEvenIfTheyDangle(t *testing.T) {
	link := filepath.Join(t.TempDir(), "link")
	made := os.Symlink("target", link) // Wine reports success and makes nothing
	if _, err := os.Readlink(link); err != nil {
		t.Skipf("needs symbolic links: %v", errors.Join(made, err))
	}
	for _, content := range []string{"created", "replaced"} {
		must(t, File{Text: content}.Write(link))
		wantFolder(t, filepath.Join(filepath.Dir(link), "target"), content, "link target")
	}
	must(t, os.Symlink("link-loop", link+"-loop"))
	if err := (File{}).Write(link + "-loop"); err == nil {
		t.Error("a loop of links was replaced")
	}
}

func TestAFileIsUntouchedIfItCannotBeReplaced(t *testing.T) {
	modes := []fs.FileMode{0o400, 0o200}
	if runtime.GOOS == "windows" { // where every file can be read
		modes = modes[:1]
	}
	path := fileWith(t, "old")
	for _, mode := range modes {
		must(t, os.Chmod(path, mode))
		if err := (File{Text: "new"}).Write(path); !errors.Is(err, fs.ErrPermission) {
			t.Errorf("mode %v gave %v", mode, err)
		}
		must(t, os.Chmod(path, 0o600))
	}
	err := Replace(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return io.ErrShortWrite
	})
	if !errors.Is(err, io.ErrShortWrite) {
		t.Error(err)
	}
	wantFolder(t, path, "old", "games.pgn")
}

func TestWhatAKillLeftIsCleared(t *testing.T) {
	path := fileWith(t, "old")
	for _, suffix := range []string{"tmp", "lock", "2846193075", "20260101", "swp"} {
		must(t, os.WriteFile(hidden(path, suffix), []byte("left over"), 0o600))
	}
	must(t, File{Text: "new"}.Write(path))
	wantFolder(t, path, "new", ".games.pgn.20260101 .games.pgn.swp games.pgn")
}

// Windows does not replace a file that is open.
func TestAWriterWaitsForAReader(t *testing.T) {
	path := fileWith(t, "old")
	reader, err := OpenRegular(path)
	must(t, err)
	var closing sync.WaitGroup
	must(t, Replace(path, func(w io.Writer) error {
		closing.Go(func() {
			time.Sleep(100 * time.Millisecond)
			_ = reader.Close()
		})
		_, err := io.WriteString(w, "new")
		return err
	}))
	closing.Wait()
	wantFolder(t, path, "new", "games.pgn")
}
