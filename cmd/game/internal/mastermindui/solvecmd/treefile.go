package solvecmd

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"

	"example.com/game/cmd/game/internal/textfile"
)

func saveTree(path string, tree []byte) error {
	if err := checkTreePath(path); err != nil { // a file may have come during the search
		return err
	}
	return textfile.File{Text: string(tree) + "\n"}.Write(path)
}

// checkTreePath refuses a path that holds anything but an empty file or a tree.
func checkTreePath(path string) error {
	if err := textfile.CheckPlace(path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer file.Close() //nolint:errcheck // only read
	decoder := json.NewDecoder(io.LimitReader(file, 4096))
	for i, want := range []json.Token{json.Delim('{'), "guess", nil, "next", json.Delim('{')} {
		token, err := decoder.Token()
		if i == 0 && errors.Is(err, io.EOF) {
			break
		}
		if err != nil || want != nil && token != want {
			return notATree
		}
	}
	return nil
}
