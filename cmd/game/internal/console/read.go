package console

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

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

// Ask prints a prompt and reads a line. An overlong line is refused with a
// [text.Message]; any other error means that nothing more can be read.
func (c *Console) Ask(prompt text.Message) (Line, error) {
	lines := wrap(prompt.In(c.Language), c.Width())
	last := strings.LastIndexByte(lines, '\n') + 1 // the editor takes a prompt of one line
	fmt.Fprint(c.out, lines[:last])
	typed, err := c.readLine(lines[last:])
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
	c.Say(message)
	if !c.Interactive() {
		_, err := c.readLine("")
		return err
	}
	if err := c.beforeRead(); err != nil {
		return err
	}
	return c.editor.waitKey(c.ctx)
}

func (c *Console) beforeRead() error {
	c.unread = false
	if c.ctx.Err() != nil {
		return ErrInterrupted
	}
	return c.Flush()
}

func (c *Console) readLine(prompt string) (typed string, err error) {
	if !c.Interactive() {
		fmt.Fprint(c.out, prompt)
	}
	if err := c.beforeRead(); err != nil {
		return "", err
	}
	if c.Interactive() {
		typed, err = c.editor.readLine(c.ctx, prompt, c.Width())
	} else {
		typed, err = await(c.ctx, func() (string, error) { return readBounded(c.lines) })
	}
	if err != nil || !c.echoed {
		c.Blank()
	}
	return typed, err
}

// await runs a blocking read that ctx can abandon. An abandoned read stays
// blocked, which is harmless: the program is on its way out.
func await(ctx context.Context, read func() (string, error)) (string, error) {
	var typed string
	done := make(chan error, 1)
	go func() {
		var err error
		typed, err = read()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ErrInterrupted
	case err := <-done:
		if errors.Is(err, io.EOF) {
			err = ErrEndOfInput
		}
		return typed, err
	}
}

// readBounded returns the next line. Of a line longer than the reader's buffer
// it keeps only the start, which is enough to see that it is too long.
func readBounded(in *bufio.Reader) (string, error) {
	start, err := in.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		if len(start) > 0 {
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
