package pgnfile

import (
	"io"
	"os"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// yesAfter is a player who does something else before saying yes.
type yesAfter func() error

func (do yesAfter) Read(p []byte) (int, error) { return copy(p, "o\n"), do() }

func TestAYesDoesNotHoldForAFileThatHasSinceChanged(t *testing.T) {
	path, s := fileWith(t, "club.pgn", ""), agreeing(t)
	player := yesAfter(func() error { return os.WriteFile(path, []byte(twoGames), 0o600) })
	s.Console = console.New(t.Context(), player, io.Discard, io.Discard, console.Options{})
	_, err := SaveBack(s, console.Line(path), pgn.Record(new(chess.Game)), Origin{})
	if want := changedMeanwhile.With(path); err == nil || err.Error() != want.Error() {
		t.Errorf("got %v, want %v", err, want)
	}
	if got := contentOf(t, path); got != twoGames {
		t.Errorf("the file now holds:\n%s", got)
	}
}
