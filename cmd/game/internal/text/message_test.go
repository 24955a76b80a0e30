package text

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func Example() {
	left := Message{FR: "Il reste {0} {0|essai|essais}.", EN: "{0} {0|attempt|attempts} left."}
	fmt.Println(left.With(10).In(French))
	fmt.Println(left.With(1).In(English))
	// Output:
	// Il reste 10 essais.
	// 1 attempt left.
}

func TestMessages(t *testing.T) {
	played := Message{FR: "{0} {0|essai joué|essais joués}", EN: "{0} {0|attempt|attempts} played"}
	for _, c := range []struct {
		message Message
		fr, en  string
	}{
		{played.With(0), "0 essai joué", "0 attempts played"},
		{played.With(1), "1 essai joué", "1 attempt played"},
		{played.With(2), "2 essais joués", "2 attempts played"},
		{List([]int{1, 2, 3}), "1, 2 et 3", "1, 2 and 3"},
		{Alternatives([]string{"a"}), "a", "a"},
		{Literal("{0}\x1b[2J\u202e\x9b"), "{0}�[2J�", "{0}�[2J�"},
		{Literal("👩\u200d🚀\u200d a\u200db"), "👩\u200d🚀 ab", "👩\u200d🚀 ab"},
		{Cause(fmt.Errorf("file resize error: %s", diskFull.Error())), "le disque est plein", "the disk is full"},
		{Cause(&fs.PathError{Err: fs.ErrPermission}), "accès refusé", "permission denied"},
	} {
		if fr, en := c.message.In(French), c.message.In(English); fr != c.fr || en != c.en {
			t.Errorf("got %q and %q, want %q and %q", fr, en, c.fr, c.en)
		}
	}
}

func TestTheSystemsOwnErrorsArePutInWords(t *testing.T) {
	folder := t.TempDir()
	paths := map[string]string{folder: "c'est un dossier", filepath.Join(folder, "absent"): "introuvable"}
	if runtime.GOOS == "windows" {
		paths[filepath.Join(folder, "a?b")] = "un nom ne peut pas contenir"
	}
	for path, want := range paths {
		if _, err := os.ReadFile(path); !strings.Contains(Cause(err).In(French), want) {
			t.Errorf("%v gave %q, want %q", err, Cause(err).In(French), want)
		}
	}
}

func TestRedactedShowsCountsAndHidesTheRest(t *testing.T) {
	wrong := Message{FR: "{0} {1}", EN: "{0}: {1} {1|colour is|colours are} needed"}
	if got := wrong.With(Join(" ", Literal("RVB"), Literal('R')), 5).Redacted(); got != "[hidden] [hidden]: 5 colours are needed" {
		t.Errorf("got %q", got)
	}
}

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"\ufeff DÉFENSEUR\u00a0\r": "defenseur", "E\u0301checs": "echecs", "ＣＨ\u200d１２": "ch12", "–—−‑＋": "----+",
	} {
		if got := Fold(typed); got != want {
			t.Errorf("%q folds to %q, want %q", typed, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	if word, edits := Nearest("Scoers", []string{"config", "scores", "chess"}); word != "scores" || edits != 2 {
		t.Errorf("got %s at %d edits", word, edits)
	}
}
