package escapeui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/subcmd"
)

var riddles = []Kind{{
	Names: []string{"devinette"}, Keys: []Key{SecretKey},
	Read: func(_ context.Context, section Section, _ int) (Puzzle, error) {
		_, err := section.Require(SecretKey, "echo")
		return nil, err
	},
}}

func read(tb testing.TB, content string) (*scenario, error) {
	path := filepath.Join(tb.TempDir(), "escape.properties")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
	return readScenario(tb.Context(), path, riddles)
}

func TestAFileReadsTheSameAsNotepadSavesIt(t *testing.T) {
	const clean = "minutes=45\r\nmotDePasse=sésame 42\r\naides=2\r\n[L'été]\r\nJeu = Devinette\r\nsecret=x\r\nrécompense=Bravo ! La clé ; vite. # note\r\n"
	utf16, ansi := "\xff\xfe", ""
	for _, r := range clean {
		utf16, ansi = utf16+string([]byte{byte(r), 0}), ansi+string([]byte{byte(r)})
	}
	for _, content := range []string{clean, "\ufeff" + clean, utf16, ansi} {
		s, err := read(t, content)
		if err != nil {
			t.Fatalf("%q: %v", content, err)
		}
		if lock := s.locks[0]; s.limit != 45*time.Minute || s.password != "sésame 42" || lock.name != "L'été" ||
			lock.reward != "Bravo ! La clé ; vite." || lock.terms != (terms{attempts: 10, clues: 2, penalty: noRetry}) {
			t.Errorf("%q: %+v", content, s)
		}
	}
}

func TestOnlyAChangedPuzzleStartsAGameAgain(t *testing.T) {
	const lock = "[A]\njeu=devinette\n"
	first, _ := read(t, lock+"secret=x")
	corrected, _ := read(t, "minutes=9\n"+lock+"secret=x\ntexte=Hello\nessais=3")
	changed, _ := read(t, lock+"secret=y")
	if first.fingerprint() != corrected.fingerprint() || first.fingerprint() == changed.fingerprint() {
		t.Error("the fingerprint must follow the secrets alone")
	}
}

func FuzzReadScenario(f *testing.F) {
	f.Add("titre=x\nminutes=4\n[A]\njeu=devinette\nsecret=\"1\npenalite=-1\n[]\n[A]\njeu=")
	f.Fuzz(func(t *testing.T, content string) {
		s, err := read(t, content)
		if _, isUsage := errors.AsType[subcmd.UsageError](err); err != nil && !isUsage || err == nil && len(s.locks) == 0 {
			t.Errorf("%+v, %v", s, err)
		}
	})
}
