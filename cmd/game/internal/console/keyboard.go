package console

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/term"
)

// keyboard is the input of a terminal.
type keyboard struct {
	fd      int
	input   *input
	keys    keyReader
	cooked  *term.State // how to restore the terminal, while it is raw
	trapped bool        // see [Console.TrapKeys]
}

func newKeyboard(ctx context.Context, file *os.File) *keyboard {
	in := newInput(ctx, file)
	in.continued = make(chan os.Signal, 1)
	notifyContinued(in.continued)
	return &keyboard{fd: int(file.Fd()), input: in, keys: keyReader{in: in}}
}

// rest returns what is typed from now on, and what was typed ahead.
func (k *keyboard) rest() io.Reader {
	ahead := strings.ReplaceAll(string(k.keys.pending), enter, "\n")
	k.keys.pending, k.input.watch = nil, watch{}
	return io.MultiReader(strings.NewReader(ahead), k.input)
}

// while runs a read with a deadline and callbacks.
func (k *keyboard) while(w watch, read func() error) error {
	select {
	case <-k.input.continued: // from before this prompt
	default:
	}
	k.input.watch = w
	return read()
}

// whileRaw keeps the terminal raw only while reading, because raw mode turns off
// the signal with which Ctrl-C interrupts a thinking AI.
func (k *keyboard) whileRaw(w watch, read func() error) (err error) {
	if k.cooked, err = term.MakeRaw(k.fd); err != nil {
		return io.EOF // the terminal is gone
	}
	defer func() {
		_ = term.Restore(k.fd, k.cooked) // fails only if the terminal is gone
		k.cooked = nil
	}()
	redraw := w.redraw
	w.redraw = func() {
		_, _ = term.MakeRaw(k.fd) // the shell has had the terminal meanwhile
		if redraw != nil {
			redraw()
		}
	}
	return k.while(w, read)
}

// next returns the next key. It obeys Ctrl-C and Ctrl-Z, which a raw terminal
// does not.
func (k *keyboard) next() (string, error) {
	for {
		key, err := k.keys.next()
		switch {
		case k.trapped && k.isExit(key, err):
		case key == ctrlC:
			return "", ErrInterrupted
		case key == ctrlZ && k.cooked != nil:
			_ = term.Restore(k.fd, k.cooked) // fails only if the terminal is gone
			suspend(k.input.continued)
			k.input.watch.redraw()
		case err == nil, errors.Is(err, ErrInterrupted), errors.Is(err, ErrTimeUp):
			return key, err
		default:
			return "", io.EOF // whatever the cause, the terminal is gone
		}
	}
}

// readSecret reads a line that is not shown. Echo is off before the prompt shows.
func (k *keyboard) readSecret(showPrompt func(), deadline time.Time) (line string, err error) {
	err = k.whileRaw(watch{deadline: deadline, redraw: showPrompt}, func() (err error) {
		showPrompt()
		line, err = k.collectLine()
		return err
	})
	return line, err
}

// readEchoed reads a line that the terminal itself shows and edits.
func (k *keyboard) readEchoed(showPrompt func(), deadline time.Time) (line string, err error) {
	err = k.while(watch{deadline: deadline, redraw: showPrompt}, func() (err error) {
		showPrompt()
		line, err = k.collectLine()
		return err
	})
	if errors.Is(err, ErrTimeUp) {
		dropHalfTypedLine(k.fd)
	}
	return line, err
}

// collectLine gathers keys up to Enter. Past the limit it only notes the excess.
func (k *keyboard) collectLine() (string, error) {
	var line []byte
	for {
		key, err := k.next()
		switch {
		case err != nil:
			return "", err
		case key == enter:
			return string(line), nil
		case key == ctrlD && len(line) == 0:
			return "", io.EOF
		case key == ctrlU:
			line = nil
		case key == "\x7f" || key == "\b":
			_, size := utf8.DecodeLastRune(line)
			line = line[:len(line)-size]
		case key[0] != escape && len(line) <= maxLineBytes:
			line = append(line, key...)
		}
	}
}
