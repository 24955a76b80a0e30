package subcmd

import (
	"errors"
	"io/fs"
	"os"

	"example.com/game/cmd/game/internal/text"
)

// CreateFile writes a new file whole or not at all, and never replaces one.
func CreateFile(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fileExists.With(path)
	}
	if err == nil {
		_, err = file.WriteString(content)
		if err = errors.Join(err, file.Close()); err != nil {
			err = errors.Join(err, os.Remove(path))
		}
	}
	if err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	return nil
}
