package textfile

import (
	"testing"
	"time"

	"golang.org/x/sys/windows"
)

func TestAReaderWaitsForARename(t *testing.T) {
	path := fileWith(t, "text")
	// A rename holds its file in this way until it is done.
	const shareAll = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	held, err := windows.CreateFile(windows.StringToUTF16Ptr(path), windows.DELETE, shareAll, nil, windows.OPEN_EXISTING, 0, 0)
	must(t, err)
	time.AfterFunc(100*time.Millisecond, func() { _ = windows.CloseHandle(held) })
	if file, err := Read(path); err != nil || file.Text != "text" {
		t.Errorf("read %q: %v", file.Text, err)
	}
}
