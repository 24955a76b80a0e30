package subcmd

import (
	"errors"
	"io"
	"os"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
)

// OpenInput opens the file that a command reads, or the standard input for "-".
// It refuses a file that the command also writes to, which would grow for ever.
func (e *Env) OpenInput(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(e.Stdin), nil
	}
	file, err := textfile.Open(name, os.O_RDONLY)
	if err != nil {
		return nil, text.CannotRead.With(name, text.Cause(err))
	}
	if err := e.checkNotOutput(text.Literal(name), file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// CheckStreams refuses a standard input that is also the output.
func (e *Env) CheckStreams() error { return e.checkNotOutput(standardInput, e.Stdin) }

func (e *Env) checkNotOutput(name text.Message, in io.Reader) error {
	if textfile.Same(in, e.Stdout) || textfile.Same(in, e.Stderr) {
		return inputIsOutput.With(name)
	}
	return nil
}
