// Package console asks, prints, pages, clears and colours. It is the only code
// that knows a terminal from a pipe.
package console

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"example.com/game/cmd/game/internal/text"
)

var (
	// ErrEndOfInput is returned by every read once the input is closed.
	ErrEndOfInput = errors.New("end of input")
	// ErrInterrupted is returned by a read that Ctrl-C or a signal ended.
	ErrInterrupted = errors.New("interrupted")
	// ErrTimeUp is returned by a read that reached its deadline.
	ErrTimeUp = errors.New("time is up")
)

// Options says how to talk to the player.
type Options struct {
	Language text.Language
	// Plain suits a screen reader: no escape sequence, and screens that say in
	// words only what changed.
	Plain bool
}

// Console is the player's keyboard and screen.
type Console struct {
	Options
	ctx      context.Context
	out      *bufio.Writer
	rawOut   io.Writer // what out writes to
	warnings io.Writer

	pipe     *bufio.Reader // nil if the input is a terminal
	keyboard *keyboard     // nil unless it is
	screen   *os.File      // nil unless the output is a terminal
	editor   *editor       // nil unless both ends are a capable terminal
	display  display

	page     page
	progress progress
	unread   bool // the screen holds a notice that a clear would wipe unseen
}

// New returns a console whose reads end when ctx does. For a console that only
// prints, in may be nil.
func New(ctx context.Context, in io.Reader, out, warnings io.Writer, options Options) *Console {
	c := &Console{Options: options, ctx: ctx, out: bufio.NewWriter(out), rawOut: out, warnings: warnings, screen: asTerminal(out)}
	if file := asTerminal(in); file != nil {
		c.keyboard = newKeyboard(ctx, file)
	} else {
		c.pipe = bufio.NewReaderSize(newInput(ctx, in), 2*maxLineBytes)
	}
	if c.screen != nil {
		c.display = detectDisplay(os.Getenv)
	}
	if c.interactive() && c.rewritesLines() && enableEscapes(c.screen) {
		c.editor = newEditor(c.keyboard, c.out)
	}
	return c
}

// IsTerminal reports whether a writer is a terminal that can redraw a line. It is
// for a command that writes to a stream; a screen uses [Pick].
func IsTerminal(w io.Writer) bool { return asTerminal(w) != nil && os.Getenv("TERM") != "dumb" }

// Interactive reports whether both streams are a terminal, so that a person is there.
func Interactive(in io.Reader, out io.Writer) bool {
	return asTerminal(in) != nil && asTerminal(out) != nil
}

func asTerminal(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

func (c *Console) interactive() bool { return c.keyboard != nil && c.screen != nil }

func (c *Console) rewritesLines() bool { return c.screen != nil && !c.Plain && !c.display.dumb }

// Pick chooses among the three renderings of one thing: for a screen that is
// redrawn, for output that only scrolls (a pipe, TERM=dumb), and for a screen reader.
func Pick[T any](c *Console, rich, piped, plain T) T {
	switch {
	case c.Plain:
		return plain
	case c.editor != nil:
		return rich
	}
	return piped
}

// Redraws reports whether the screen is redrawn at each turn, where a pipe or a
// screen reader gets one line after another.
func (c *Console) Redraws() bool { return Pick(c, true, false, false) }

// unlimited is the width and the height of a pipe.
const unlimited = 1 << 20

// Width returns the number of columns, which on a pipe has no practical limit.
func (c *Console) Width() int {
	width, _ := c.size()
	return width
}

// Height returns the number of rows, which on a pipe has no practical limit.
func (c *Console) Height() int {
	_, height := c.size()
	return height
}

func (c *Console) size() (width, height int) {
	if c.screen != nil {
		width, height, _ = term.GetSize(int(c.screen.Fd())) // a terminal that does not know says 0
	}
	return cmp.Or(max(width, 0), unlimited), cmp.Or(max(height, 0), unlimited)
}

// render returns a message as this screen can show it.
func (c *Console) render(message text.Message) string {
	return c.display.spell(message.In(c.Language))
}

// Say prints each message on its own line, wrapped to the screen between words.
func (c *Console) Say(messages ...text.Message) {
	width := c.Width()
	for _, message := range messages {
		c.print(wrap(c.render(message), width))
	}
}

// Verbatim prints each message unbroken, for a drawing or for text to be copied.
func (c *Console) Verbatim(messages ...text.Message) {
	for _, message := range messages {
		c.print(c.render(message))
	}
}

// Blank prints an empty line.
func (c *Console) Blank() { c.print("") }

// Notify is Say for a message that the next Clear must not wipe unread.
func (c *Console) Notify(message text.Message) {
	c.page.skipping = false
	c.Say(message)
	c.unread = true
}

// Warn prints a warning apart from the game's output, and keeps it from being cleared.
func (c *Console) Warn(cause text.Message) {
	c.EndProgress()
	_ = c.Flush() // the next read reports it
	warning := wrap(c.render(text.Warning.With(cause)), c.Width())
	fmt.Fprintln(c.warnings, warning)
	c.page.rows += 1 + strings.Count(warning, "\n")
	c.unread = true
}

// Clear starts a new screen, paged if it is long: it wipes a terminal, and does
// nothing elsewhere.
func (c *Console) Clear() {
	c.EndProgress()
	c.page = page{rows: c.page.rows, err: c.page.err}
	if c.editor != nil && !c.unread {
		fmt.Fprint(c.out, "\x1b[H\x1b[2J")
		c.page.rows = 0
	}
}

// Redraw is Clear for the screen of a game's turn: however small the terminal,
// nothing is paged until the next read.
func (c *Console) Redraw() {
	c.Clear()
	c.page.unpaged = true
}

// Refresh draws a screen again where it can replace the old one, and reports
// whether it did. Elsewhere the caller adds only what changed.
func (c *Console) Refresh(draw func()) bool {
	if c.editor != nil {
		c.Redraw()
		draw()
	}
	return c.editor != nil
}

// Pause gives a spectator the time to see a screen that is about to be replaced.
// Where screens are not replaced, it only flushes.
func (c *Console) Pause(d time.Duration) error {
	if err := c.beforeRead(); err != nil || c.editor == nil {
		return err
	}
	select {
	case <-time.After(d):
		return nil
	case <-c.ctx.Done():
		return ErrInterrupted
	}
}

// Rest flushes, then hands over the unread input and the output to another protocol.
func (c *Console) Rest() (io.Reader, io.Writer) {
	_ = c.Flush() // the next write meets the same error
	if c.keyboard == nil {
		return c.pipe, c.rawOut
	}
	return c.keyboard.rest(), c.rawOut
}

// Flush shows what is printed so far. Reads do it by themselves.
func (c *Console) Flush() error { return c.out.Flush() }
