package pgnfile

import (
	"path/filepath"
	"testing"
)

func TestOnlyAFileUnderTheCurrentFolderIsNamedFromIt(t *testing.T) {
	here, elsewhere := t.TempDir(), filepath.Join(t.TempDir(), "club.pgn")
	t.Chdir(here)
	for path, want := range map[string]string{filepath.Join(here, "club.pgn"): "club.pgn", elsewhere: elsewhere} {
		if got := (Origin{Path: path}).File(); got != want {
			t.Errorf("%s is named %s, want %s", path, got, want)
		}
	}
}
