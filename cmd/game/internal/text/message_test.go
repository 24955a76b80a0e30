package text

import (
	"fmt"
	"io/fs"
	"testing"
)

func Example() {
	fmt.Println(PlusMinusSettings.With(4, 10).In(French))
	fmt.Println(PlusMinusSettings.With(1, 1).In(English))
	// Output:
	// Combinaison de 4 chiffres, 10 essais.
	// A secret of 1 digit, 1 attempt.
}

func TestMessages(t *testing.T) {
	for _, c := range []struct {
		message Message
		fr, en  string
	}{
		{AttemptsPlayed.With(0), "0 essai joué", "0 attempts played"},
		{AttemptsPlayed.With(1), "1 essai joué", "1 attempt played"},
		{AttemptsPlayed.With(2), "2 essais joués", "2 attempts played"},
		{List([]int{1, 2, 3}), "1, 2 et 3", "1, 2 and 3"},
		{Alternatives([]string{"a"}), "a", "a"},
		{Literal("{0}\x1b[2J\u202e\x9b"), "{0}�[2J�", "{0}�[2J�"},
		{Cause(&fs.PathError{Err: fs.ErrPermission}), "accès refusé", "permission denied"},
	} {
		if fr, en := c.message.In(French), c.message.In(English); fr != c.fr || en != c.en {
			t.Errorf("got %q and %q, want %q and %q", fr, en, c.fr, c.en)
		}
	}
}

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"\ufeff DÉFENSEUR\u00a0\r": "defenseur", "E\u0301checs": "echecs", "ＣＨ１２": "ch12", "–—−‑＋": "----+",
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
