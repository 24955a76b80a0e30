package console

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"example.com/game/cmd/game/internal/text"
)

const maxLineBytes = 4096

// Line is a line that the player typed. No form of it holds a control character.
type Line string

// Raw returns the line as typed, for a path or a name.
func (l Line) Raw() string { return string(l) }

// Text returns the line with plain characters for look-alike ones; see [text.Normalize].
func (l Line) Text() string { return text.Normalize(string(l)) }

// Folded returns the line without case or accents; see [text.Fold].
func (l Line) Folded() string { return text.Fold(string(l)) }

// Prompt is a question, and how its answer is typed. A pipe sees only Text, so
// that the same input always gives the same output.
type Prompt struct {
	Text text.Message
	// Secret keeps the answer off the screen and out of the line history.
	Secret bool
	// Live, if any, stands for Text on a screen that is redrawn. It is called ten
	// times a second, by the goroutine that reads, and returns one line.
	Live func() text.Message
	// Deadline, if any, ends the read with [ErrTimeUp] and drops a half-typed line.
	Deadline time.Time
	// Shortcuts are the lines that keys stand for while nothing is typed.
	Shortcuts map[Key]Line
}

// Ask is [Console.Read] for a prompt that is only a text.
func (c *Console) Ask(prompt text.Message) (Line, error) { return c.Read(Prompt{Text: prompt}) }

// Read prints a prompt and reads a line. An overlong line is refused with a
// [text.Message]; any other error but [ErrTimeUp] means that nothing more can be read.
func (c *Console) Read(prompt Prompt) (Line, error) {
	typed, err := c.readLine(prompt)
	if errors.Is(err, io.EOF) {
		err = ErrEndOfInput
	}
	if err != nil {
		return "", err
	}
	if len(typed) > maxLineBytes {
		return "", lineTooLong.With(maxLineBytes)
	}
	return Line(strings.TrimSpace(text.Printable(typed))), nil
}

// WaitKey prints a message and waits for one key, or for a line where there is
// no terminal to read a key from.
func (c *Console) WaitKey(message text.Message) error {
	if c.editor == nil {
		c.page.skipping = false
		c.Say(message)
		_, err := c.Read(Prompt{})
		if _, overlong := errors.AsType[text.Message](err); overlong {
			return nil
		}
		return err
	}
	_, err := c.readKey(c.lastRow(message))
	fmt.Fprintln(c.out)
	return err
}

// lastRow prints all of a prompt but its last row, which it returns.
func (c *Console) lastRow(prompt text.Message) string {
	c.page.skipping = false
	rows := wrap(c.render(prompt), c.Width())
	last := strings.LastIndexByte(rows, '\n')
	if last >= 0 {
		c.print(rows[:last])
	}
	return rows[last+1:]
}

// beforeRead shows all that is printed, which then counts as seen.
func (c *Console) beforeRead() error {
	c.EndProgress()
	c.page, c.unread = page{err: c.page.err}, false
	if c.ctx.Err() != nil {
		return ErrInterrupted
	}
	return cmp.Or(c.page.err, c.Flush())
}

func (c *Console) readLine(prompt Prompt) (typed string, err error) {
	live := prompt.Live != nil && c.editor != nil && !prompt.Secret
	row := func() string { return c.render(prompt.Live()) }
	if !live {
		last := c.lastRow(prompt.Text)
		row = func() string { return last }
	}
	if err := c.beforeRead(); err != nil {
		return "", err
	}
	show := func() { c.showNow(row()) }
	onNewRow := false
	switch {
	case c.keyboard == nil:
		show()
		typed, err = readBounded(c.pipe)
	case prompt.Secret:
		typed, err = c.keyboard.readSecret(show, prompt.Deadline)
	case c.editor == nil:
		typed, err = c.keyboard.readEchoed(show, prompt.Deadline)
		onNewRow = err == nil && c.screen != nil
	default:
		typed, err = c.editor.readLine(prompt, row, c.Width())
		onNewRow = err == nil || errors.Is(err, ErrTimeUp)
	}
	if !onNewRow {
		fmt.Fprintln(c.out)
	}
	return typed, err
}

// showNow prints part of a row, and flushes.
func (c *Console) showNow(s string) {
	fmt.Fprint(c.out, s)
	_ = c.Flush() // the error sticks, and the next read reports it
}

// readKey shows a prompt of one row, and reads a key.
func (c *Console) readKey(prompt string) (key string, err error) {
	if err := c.beforeRead(); err != nil {
		return "", err
	}
	show := func() { c.showNow(prompt) }
	err = c.keyboard.whileRaw(watch{redraw: show}, func() (err error) {
		show()
		key, err = c.keyboard.next()
		return err
	})
	if key == ctrlD || errors.Is(err, io.EOF) {
		err = ErrEndOfInput
	}
	return key, err
}

// readBounded returns the next line. Of a line longer than the reader's buffer
// it keeps only the start, which is enough to see that it is too long.
func readBounded(in *bufio.Reader) (string, error) {
	start, err := in.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		if len(start) > 0 && errors.Is(err, io.EOF) {
			err = nil // a last line needs no line end
		}
		return string(bytes.TrimSuffix(bytes.TrimSuffix(start, []byte("\n")), []byte("\r"))), err
	}
	line := string(start)
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = in.ReadSlice('\n')
	}
	return line, nil
}
