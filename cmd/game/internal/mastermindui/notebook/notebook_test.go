package notebook

import (
	"errors"
	"io"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/notes"
)

// What a player types is refused in words or makes an event that plays. What a
// save holds is played or refused.
func FuzzCells(f *testing.F) {
	for _, seed := range []string{"R 2", "r2", "RV 1 3", "7 2", "lune 4", "R 0", "-", "fix B 3", "cross  9", "learn R absent, V at 2", "learn W at 6", "undo"} {
		f.Add(seed)
	}
	words, _ := mastermind.Words("lune", "soleil", "étoile", "comète", "1914", "_", "a", "b")
	f.Fuzz(func(t *testing.T, typed string) {
		c := console.New(t.Context(), nil, io.Discard, io.Discard, console.Options{})
		for _, alphabet := range []mastermind.Alphabet{mastermind.Colors(8), mastermind.Digits(8), words} {
			n := Unsaved(nil, pegs.View{Console: c, Variant: mastermind.Variant{Rules: mastermind.Rules{Pegs: 4, Colors: 8}}, Alphabet: alphabet}, mastermind.NumericHints)
			colors, places, err := n.readCells(console.Line(text.Printable(typed)))
			if err == nil {
				err = n.Apply(markEvent(notes.Crossed, colors, places))
			}
			if _, refused := errors.AsType[text.Message](err); !refused && (err != nil || len(n.Facts()) == 0) {
				t.Errorf("%q with %v: %v, and the notes hold %v", typed, alphabet, err, n.Facts())
			}
			_ = n.Apply(store.Event{Kind: Event, Value: typed})
			if n.Open(); len(n.Grid()) <= n.Colors {
				t.Errorf("%q leaves no grid", typed)
			}
		}
	})
}
