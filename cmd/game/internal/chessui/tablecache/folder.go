package tablecache

import (
	"io"
	"path/filepath"

	"example.com/game/cmd/game/internal/textfile"
)

// largestFile is more than any table takes, even uncompressed.
const largestFile = 20 << 20

// A folder is a [tablebase.Store] with one file for each table.
type folder string

func (f folder) Load(name string) ([]byte, error) {
	file, err := textfile.OpenRegular(filepath.Join(string(f), name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, largestFile))
}

// Save renames a finished file into place, so another program never reads half of one.
func (f folder) Save(name string, data []byte) error {
	return textfile.Replace(filepath.Join(string(f), name), func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
