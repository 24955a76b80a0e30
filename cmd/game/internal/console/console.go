// Package console asks, prints, clears and colours. It is the only code that
// knows a terminal from a pipe.
package console

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"example.com/game/cmd/game/internal/text"
)

var (
	// ErrEndOfInput is returned by every read once the input is closed.
	ErrEndOfInput = errors.New("end of input")
	// ErrInterrupted is returned by a read that Ctrl-C or a signal ended.
	ErrInterrupted = errors.New("interrupted")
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
	warnings io.Writer
	lines    *bufio.Reader
	editor   *editor  // nil unless both ends are a capable terminal
	screen   *os.File // nil unless the output is a terminal
	echoed   bool     // the terminal itself shows the player's Enter
	colored  bool
	unread   bool // the screen holds a notice that a clear would wipe unseen
}

// New returns a console whose reads end when ctx does.
func New(ctx context.Context, in io.Reader, out, warnings io.Writer, options Options) *Console {
	c := &Console{
		Options: options, ctx: ctx, out: bufio.NewWriter(out), warnings: warnings,
		lines: bufio.NewReaderSize(in, 2*maxLineBytes), screen: asTerminal(out),
	}
	keyboard := asTerminal(in)
	c.echoed = keyboard != nil && c.screen != nil
	if c.echoed && !options.Plain && os.Getenv("TERM") != "dumb" && enableEscapes(c.screen) {
		c.editor = newEditor(keyboard, c.screen)
		c.colored = os.Getenv("NO_COLOR") == ""
	}
	return c
}

// IsTerminal reports whether a writer is a terminal that can redraw a line.
func IsTerminal(w io.Writer) bool { return asTerminal(w) != nil && os.Getenv("TERM") != "dumb" }

func asTerminal(stream any) *os.File {
	if file, ok := stream.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return file
	}
	return nil
}

// Interactive reports whether the screen can be cleared and redrawn.
func (c *Console) Interactive() bool { return c.editor != nil }

// Width returns the number of columns, which on a pipe has no practical limit.
func (c *Console) Width() int {
	if c.screen != nil {
		if width, _, err := term.GetSize(int(c.screen.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return 1 << 20
}

// Say prints each message on its own line, wrapped to the screen between words.
func (c *Console) Say(messages ...text.Message) {
	width := c.Width()
	for _, message := range messages {
		fmt.Fprintln(c.out, wrap(message.In(c.Language), width))
	}
}

// Verbatim prints a line unbroken, for text that is meant to be copied.
func (c *Console) Verbatim(message text.Message) { fmt.Fprintln(c.out, message.In(c.Language)) }

// Blank prints an empty line.
func (c *Console) Blank() { fmt.Fprintln(c.out) }

// Notify is Say for a message that the next Clear must not wipe unread.
func (c *Console) Notify(message text.Message) {
	c.Say(message)
	c.unread = true
}

// Warn prints a warning apart from the game's output, and keeps it from being cleared.
func (c *Console) Warn(cause text.Message) {
	_ = c.Flush() // the next read reports it
	fmt.Fprintln(c.warnings, wrap(text.Warning.With(cause).In(c.Language), c.Width()))
	c.unread = true
}

// Clear starts a new screen: it wipes a terminal, and does nothing elsewhere.
func (c *Console) Clear() {
	if c.Interactive() && !c.unread {
		fmt.Fprint(c.out, "\x1b[H\x1b[2J")
	}
}

// Flush shows what is printed so far. Reads do it by themselves.
func (c *Console) Flush() error { return c.out.Flush() }
