package console

import (
	"errors"
	"io"

	"golang.org/x/term"
)

// TrapKeys makes Ctrl-C, Ctrl-D, Ctrl-Z and Ctrl-\ do nothing, at a prompt and
// between two, until release is called. Signals from other programs still end
// the run, and so does closing the terminal. On a pipe it has no effect.
func (c *Console) TrapKeys() (release func()) {
	k := c.keyboard
	if k == nil {
		return func() {}
	}
	before, err := term.GetState(k.fd)
	if err != nil || disableSignalKeys(k.fd) != nil {
		return func() {} // the terminal is gone
	}
	k.trapped = true
	return func() {
		k.trapped = false
		_ = term.Restore(k.fd, before) // fails only if the terminal is gone
	}
}

// isExit reports whether a read gave a key that leaves or suspends a program. A
// terminal that edits the line itself sends Ctrl-D as an end of file, or as a
// zero byte if it became raw before the key was read.
func (k *keyboard) isExit(key string, err error) bool {
	switch key {
	case ctrlC, ctrlD, ctrlZ, ctrlBackslash, "\x00":
		return true
	}
	return errors.Is(err, io.EOF) && term.IsTerminal(k.fd)
}
