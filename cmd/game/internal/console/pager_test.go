//go:build unix

package console

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/text"
)

func sayRows(c *Console, count int) {
	for i := range count {
		c.Say(text.Literal(fmt.Sprint("row", i+1)))
	}
}

func TestLongOutputIsHeldAtEachFullScreen(t *testing.T) {
	for keys, want := range map[string]string{"q7\r": `got "7"`, "12\r": `got "12"`, "quit\r": `got "quit"`} {
		p := start(t, "xterm", Options{}, func(c *Console) {
			sayRows(c, 20)
			echo(c, ready)
		})
		first, second := p.answer("la suite", " "), p.answer("la suite", keys)
		if strings.Count(first, "row") != 5 || strings.Count(second, "row") != 5 || !strings.Contains(second, "row6\r") {
			t.Errorf("the pages are %q and %q", first, second)
		}
		if rest := p.see("END"); strings.Contains(rest, "row") || !strings.Contains(rest, want) {
			t.Errorf("after %q: %q", keys, rest)
		}
	}
}

func TestCtrlCAtAHoldEndsTheNextRead(t *testing.T) {
	var err error
	p := start(t, "xterm", Options{}, func(c *Console) {
		sayRows(c, 20)
		c.Clear()
		_, err = c.Read(ready)
	})
	p.answer("la suite", "\x03")
	if <-p.done; !errors.Is(err, ErrInterrupted) {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsNeverHeld(t *testing.T) {
	for name, c := range map[string]struct {
		plain   bool
		program func(*Console)
	}{
		"a screen that just fits": {false, func(c *Console) { sayRows(c, 5) }},
		"two screens":             {false, func(c *Console) { sayRows(c, 5); c.Clear(); sayRows(c, 5) }},
		"a game's screen":         {false, func(c *Console) { c.Redraw(); sayRows(c, 20) }},
		"a screen reader":         {true, func(c *Console) { sayRows(c, 20) }},
	} {
		p := start(t, "xterm", Options{Plain: c.plain}, c.program)
		if p.answer("row1", "q"); strings.Contains(p.see("END"), "suite") {
			t.Errorf("%s was held", name)
		}
	}
}

func TestAnEndlessListStopsOnRequest(t *testing.T) {
	for _, plain := range []bool{false, true} {
		made := 0
		p := start(t, "xterm", Options{Plain: plain}, func(c *Console) {
			c.List(func(yield func(text.Message) bool) {
				for more := true; more; more = yield(text.Literal(made)) {
					made++
				}
			})
		})
		p.answer("arrêter", "\r")
		p.answer("arrêter", "q\r")
		if <-p.done; made != 11 {
			t.Errorf("plain %v: %d lines were made for two pages of 5", plain, made)
		}
	}
}
