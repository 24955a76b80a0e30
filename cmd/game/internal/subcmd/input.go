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
		return io.NopCloser(e.Stdin), e.checkNotOutput(name, e.Stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, text.CannotRead.With(name, text.Cause(err))
	}
	if err := e.checkNotOutput(name, file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

func (e *Env) checkNotOutput(name string, in io.Reader) error {
	if textfile.Same(in, e.Stdout) || textfile.Same(in, e.Stderr) {
		return inputIsOutput.With(name)
	}
	return nil
}

var inputIsOutput = text.Message{
	FR: "{0} est à la fois le fichier lu et la sortie ; redirigez la sortie vers un autre fichier.",
	EN: "{0} is both the input and the output; send the output to another file.",
}
