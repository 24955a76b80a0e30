package console

import (
	"context"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
)

// editor reads from a terminal, with line editing and history.
type editor struct {
	keyboard *os.File
	keys     *keyReader
	screen   *promptPainter
	terminal *term.Terminal
}

func newEditor(keyboard, screen *os.File) *editor {
	e := &editor{keyboard: keyboard, keys: &keyReader{in: keyboard}, screen: &promptPainter{out: screen}}
	e.terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{e.keys, e.screen}, "")
	return e
}

// promptPainter colours the prompt on its way from x/term to the screen. Given
// the colours, x/term would cut one at the screen's width and lose the cursor.
type promptPainter struct {
	out            io.Writer
	plain, painted string
}

// Write implements [io.Writer].
func (p *promptPainter) Write(output []byte) (int, error) {
	if _, err := io.WriteString(p.out, strings.Replace(string(output), p.plain, p.painted, 1)); err != nil {
		return 0, err
	}
	return len(output), nil
}

func (e *editor) readLine(ctx context.Context, prompt string, width int) (string, error) {
	e.screen.plain, e.screen.painted = unpainted(prompt), prompt
	e.terminal.SetPrompt(e.screen.plain)
	if err := e.terminal.SetSize(width, 0); err != nil {
		return "", err
	}
	line, err := e.raw(ctx, e.terminal.ReadLine)
	if utf8.RuneCountInString(line) >= maxLineBytes {
		line += "…" // x/term drops what is typed past its own limit, so there may have been more
	}
	return line, err
}

func (e *editor) waitKey(ctx context.Context) error {
	_, err := e.raw(ctx, func() (string, error) {
		key, err := e.keys.next()
		if key == ctrlD {
			err = io.EOF
		}
		return key, err
	})
	return err
}

// raw keeps the terminal raw only while reading, because raw mode turns off the
// signal with which Ctrl-C interrupts a thinking AI.
func (e *editor) raw(ctx context.Context, read func() (string, error)) (string, error) {
	fd := int(e.keyboard.Fd())
	state, err := term.MakeRaw(fd)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(fd, state) }() // fails only if the terminal is gone
	return await(ctx, read)
}
