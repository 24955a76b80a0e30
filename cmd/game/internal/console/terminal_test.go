//go:build unix

package console

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"example.com/game/cmd/game/internal/text"
)

// player is the user of a pseudo-terminal of 40 columns and 6 rows.
type player struct {
	*testing.T
	master *os.File
	unread string
	done   chan struct{}
}

// start runs a program on a console. It prints "END" after it.
func start(t *testing.T, terminal string, options Options, program func(*Console)) *player {
	t.Setenv("TERM", terminal)
	t.Setenv("NO_COLOR", "")
	t.Setenv("LC_ALL", "C.UTF-8")
	master, tty, err := pty.Open()
	if err != nil {
		t.Skip("no pseudo-terminal:", err)
	}
	hangUp := func() { _, _ = tty.Close(), master.Close() }
	watchdog := time.AfterFunc(time.Minute, hangUp)
	if err := pty.Setsize(master, &pty.Winsize{Rows: 6, Cols: 40}); err != nil {
		t.Fatal(err)
	}
	p := &player{T: t, master: master, done: make(chan struct{})}
	c := New(t.Context(), tty, tty, tty, options)
	go func() {
		defer close(p.done)
		program(c)
		c.showNow("END")
	}()
	t.Cleanup(func() {
		<-p.done
		watchdog.Stop()
		hangUp()
	})
	return p
}

// see returns the output up to a text.
func (p *player) see(awaited string) string {
	p.Helper()
	for !strings.Contains(p.unread, awaited) {
		chunk := make([]byte, 4096)
		n, err := p.master.Read(chunk)
		if p.unread += string(chunk[:n]); err != nil {
			p.Fatalf("waiting for %q: %v, after %q", awaited, err, p.unread)
		}
	}
	before, after, _ := strings.Cut(p.unread, awaited)
	p.unread = after
	return before
}

// answer types keys after a prompt, and returns what came before the prompt.
func (p *player) answer(prompt, keys string) string {
	p.Helper()
	before := p.see(prompt)
	if _, err := io.WriteString(p.master, keys); err != nil {
		p.Fatal(err)
	}
	return before
}

func echo(c *Console, prompt Prompt) {
	line, err := c.Read(prompt)
	c.Say(text.Literal(fmt.Sprintf("got %q %v", line, err)))
	_ = c.Flush()
}

var ready = Prompt{Text: text.Literal("ready> ")}

func TestASecretIsNeitherShownNorRecalled(t *testing.T) {
	for _, c := range []struct {
		terminal string
		plain    bool
	}{{"xterm", false}, {"xterm", true}, {"dumb", false}} {
		var secret, next Line
		p := start(t, c.terminal, Options{Plain: c.plain}, func(c *Console) {
			secret, _ = c.Read(Prompt{Text: text.Literal("secret> "), Secret: true})
			next, _ = c.Read(ready)
		})
		p.answer("secret> ", "9\x1548é\x7f21\r")
		shown := p.answer("ready> ", "\x1b[A\r") + p.see("END")
		if <-p.done; secret != "4821" || next != "" || strings.ContainsAny(shown, "94821") {
			t.Errorf("%v: read %q then %q, and showed %q", c, secret, next, shown)
		}
	}
}

func TestALivePromptKeepsWhatIsTyped(t *testing.T) {
	faces := make(chan string, 1)
	p := start(t, "xterm", Options{}, func(c *Console) {
		face := "0:09> "
		echo(c, Prompt{Live: func() text.Message {
			select {
			case face = <-faces:
			default:
			}
			return text.Literal(face)
		}})
	})
	p.answer("0:09> ", "e4\x1b[D")
	p.see("e4\x1b[D")
	faces <- "0:08> "
	p.answer("0:08> e4\x1b[D", "2e\r")
	p.see(`got "e2e4"`)
}

func TestADeadlineLosesNoLaterInput(t *testing.T) {
	for _, plain := range []bool{false, true} {
		p := start(t, "xterm", Options{Plain: plain}, func(c *Console) {
			echo(c, Prompt{Text: text.Literal("hurry> "), Deadline: time.Now().Add(10 * time.Millisecond)})
			echo(c, ready)
		})
		p.see(`got "" time is up`)
		p.answer("ready> ", "oui\r")
		p.see(`got "oui" <nil>`)
	}
}

func TestADeadlineDropsAHalfTypedLine(t *testing.T) {
	p := start(t, "xterm", Options{}, func(c *Console) {
		c.keyboard.keys.putBack("e2")
		echo(c, Prompt{Text: text.Literal("hurry> "), Deadline: time.Now()})
		echo(c, ready)
	})
	p.answer("ready> ", "\x1b[An\r")
	p.see(`got "n" <nil>`)
}

func TestADeadlineEmptiesTheTerminalsOwnLine(t *testing.T) {
	typed := make(chan struct{})
	p := start(t, "xterm", Options{Plain: true}, func(c *Console) {
		<-typed
		echo(c, Prompt{Text: text.Literal("hurry> "), Deadline: time.Now()})
		echo(c, ready)
	})
	p.answer("", "e2")
	p.see("e2")
	close(typed)
	p.answer("ready> ", "n\r")
	if got := p.see("END"); !strings.Contains(got, `got "n"`) {
		t.Errorf("%q", got)
	}
}

func TestShortcutsActOnlyOnAnEmptyLine(t *testing.T) {
	var lines []Line
	p := start(t, "xterm", Options{}, func(c *Console) {
		for range 3 {
			line, _ := c.Read(Prompt{Text: ready.Text, Shortcuts: map[Key]Line{Left: "back"}})
			lines = append(lines, line)
		}
	})
	p.answer("ready> ", "\x1b[Db\x1b[Da\rx\x7f\x1bOD")
	if <-p.done; !slices.Equal(lines, []Line{"back", "ab", "back"}) {
		t.Errorf("got %q", lines)
	}
}

func TestCtrlLCarriesAHalfTypedLineOver(t *testing.T) {
	var lines []Line
	p := start(t, "xterm", Options{}, func(c *Console) {
		for range 2 {
			line, _ := c.Read(Prompt{Text: ready.Text, Shortcuts: map[Key]Line{CtrlL: "board"}})
			lines = append(lines, line)
		}
	})
	p.answer("ready> ", "RV\x0cB\r")
	if <-p.done; !slices.Equal(lines, []Line{"board", "RVB"}) {
		t.Errorf("got %q", lines)
	}
}

func TestAWideCharacterIsCrossedAndErasedWhole(t *testing.T) {
	p := start(t, "xterm", Options{}, func(c *Console) { echo(c, ready) })
	p.answer("ready> ", "a李\x7f")
	p.see("a李\x1b[D \x1b[D\x1b[D \x1b[D")
	p.answer("", "王李\x1b[D\x1b[Db\x1b[3~\x1b[Cc\r")
	p.see(`got "ab李c"`)
}

func TestTrappedKeysDoNothingUntilReleased(t *testing.T) {
	const exits = "\x04\x03\x1a\x1c"
	for _, plain := range []bool{false, true} {
		typed := make(chan struct{})
		p := start(t, "xterm", Options{Plain: plain}, func(c *Console) {
			release := c.TrapKeys()
			c.showNow("busy")
			<-typed
			echo(c, ready)
			release()
			echo(c, Prompt{Text: text.Literal("free> ")})
		})
		// Between prompts, a key that sent a signal would also drop the "a" before it.
		p.answer("busy", "\x04a\x03\x1a\x1c")
		p.see(`^\`)
		close(typed)
		p.answer("ready> ", exits+"b\r")
		p.see(`got "ab" <nil>`)
		p.answer("free> ", "\x04")
		p.see(`got "" end of input`)
	}
}

func TestProgressIsWipedByTheNextLine(t *testing.T) {
	for plain, want := range map[bool]string{false: "\r1/2\r     \rdone\r\n", true: "done\r\n"} {
		p := start(t, "xterm", Options{Plain: plain}, func(c *Console) {
			c.Progress(text.Literal("1/2"))
			c.Say(text.Literal("done"))
		})
		if got := p.see("END"); got != want {
			t.Errorf("plain %v: %q", plain, got)
		}
	}
}

func TestBlocksStandSideBySideIfTheyFit(t *testing.T) {
	for gap, want := range map[int]string{2: "\x1b[1mab\x1b[0m  1\r\n    {2\r\n", 37: "\x1b[1mab\x1b[0m\r\n1\r\n{2\r\n"} {
		p := start(t, "xterm", Options{}, func(c *Console) {
			c.Verbatim(c.Beside([]text.Message{c.Paint(Bold, text.Literal("ab"))}, c.Wrap(text.Literal("1 {2"), 2), gap)...)
		})
		if got := p.see("END"); got != want {
			t.Errorf("gap %d: %q", gap, got)
		}
	}
}

func TestStylesSurviveCuttingAndWrapping(t *testing.T) {
	p := start(t, "xterm", Options{}, func(c *Console) {
		bold := c.Paint(Bold, text.Literal("un 二 trois"))
		c.Verbatim(append(c.Wrap(bold, 5), c.Cut(bold, 6))...)
	})
	if got := p.see("END"); got != "\x1b[1mun 二\x1b[0m\r\n\x1b[1mtrois\x1b[0m\r\n\x1b[1mun 二…\x1b[0m\r\n" {
		t.Errorf("%q", got)
	}
}

func TestTheLinuxConsoleGetsLettersAndBasicColours(t *testing.T) {
	for terminal, want := range map[string]string{"linux": "\x1b[1;37;41mN\x1b[0m\r\n", "xterm": "\x1b[38;5;231;48;5;160m♞\x1b[0m\r\n"} {
		p := start(t, terminal, Options{}, func(c *Console) {
			c.Say(c.Paint(Ink(231, 160).Or(White+Bright, Red), text.Literal(c.Glyph("♞", "N"))))
		})
		if got := p.see("END"); got != want {
			t.Errorf("%s: %q", terminal, got)
		}
	}
}

func TestSanitizeFiltersOnlyForATerminal(t *testing.T) {
	const hostile = "a\u202eé\u2066\x1b[2J\u009b\n"
	write := func(w io.Writer) {
		for i := range len(hostile) { // a character may be split between two writes
			_, _ = w.Write([]byte{hostile[i]})
		}
	}
	var piped strings.Builder
	write(Sanitize(&piped))
	p := start(t, "xterm", Options{}, func(c *Console) { write(Sanitize(c.screen)) })
	if shown := p.see("END"); shown != "aé[2J\r\n" || piped.String() != hostile {
		t.Errorf("showed %q, piped %q", shown, piped.String())
	}
}
