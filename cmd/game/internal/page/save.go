package page

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
)

// CheckTarget says why a command may not write a page to a file, before it works
// on that page. A command cannot ask, so it replaces only a page of its own.
func CheckTarget(path string) error {
	if strings.EqualFold(filepath.Ext(path), ".pdf") {
		return subcmd.Misuse(NoPDF(path))
	}
	if path == "-" {
		return nil
	}
	err := textfile.CheckPlace(path)
	if err == nil {
		err = checkContent(path)
	}
	if err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	return nil
}

func checkContent(path string) error {
	file, err := textfile.OpenRegular(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	start, err := io.ReadAll(io.LimitReader(file, 256))
	if err == nil && len(start) > 0 && !bytes.Contains(start, []byte(`<meta name="generator" content="game">`)) {
		return notOurPage
	}
	return err
}

// NoPDF tells how to get the PDF file that was asked for.
func NoPDF(path string) text.Message {
	return noPDF.With(strings.TrimSuffix(path, filepath.Ext(path)) + ".html")
}

// Save writes a command's page to a file and says so, or for "-" to the standard output.
func Save(env *subcmd.Env, path string, write func(io.Writer, text.Language) error) error {
	if path == "-" {
		return write(env.Stdout, env.Language)
	}
	if err := CheckTarget(path); err != nil {
		return err
	}
	if err := textfile.Replace(path, func(w io.Writer) error { return write(w, env.Language) }); err != nil {
		return text.CannotWrite.With(path, text.Cause(err))
	}
	return env.Print(Saved.With(path))
}
