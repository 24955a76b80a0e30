package pgnfile

import (
	"io"
	"strings"
	"testing"
)

func TestAnArchiveCutInItsHeaderIsSaidToBeDamaged(t *testing.T) {
	_, err := io.ReadAll(Decompress(io.NopCloser(strings.NewReader("\x1f\x8b\x08"))))
	if err == nil || err.Error() != damagedArchive.Error() {
		t.Errorf("got %v, want %v", err, damagedArchive)
	}
}
