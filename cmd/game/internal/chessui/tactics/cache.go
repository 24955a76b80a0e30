package tactics

import (
	"maps"
	"os"
	"slices"
	"time"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/puzzle"
)

// A fileCache holds the puzzles of the file that was last read, so that the next one
// comes at once. Of a large file it holds a sample at each rating.
type fileCache struct {
	key     fileKey
	records []puzzle.Record
	puzzles []puzzle.Puzzle // those of the records
}

// A fileKey changes when the file or the request does.
type fileKey struct {
	request  string
	size     int64
	modified time.Time
}

// load reads the file of a request, unless that is already done.
func (c *fileCache) load(s *play.Session, q request) error {
	info, err := os.Stat(q.file)
	if err != nil {
		return text.CannotRead.With(q.file, text.Cause(err))
	}
	key := fileKey{q.String(), info.Size(), info.ModTime()}
	if key == c.key {
		return nil
	}
	*c = fileCache{}
	records, err := sampleFile(s, q)
	if err != nil {
		return err
	}
	if len(records) == 0 {
		return noMatchInFile.With(q.file)
	}
	*c = fileCache{key: key, records: records}
	for _, r := range records {
		c.puzzles = append(c.puzzles, r.Puzzle)
	}
	return nil
}

func sampleFile(s *play.Session, q request) (records []puzzle.Record, err error) {
	const bandWidth, perBand, mostWarnings = 100, 500, 5
	file, err := pgnfile.OpenFile(q.file)
	if err != nil {
		return nil, err
	}
	defer file.Close()         //nolint:errcheck // only read
	bands := map[int]*sample{} // puzzles with no rating are in the first
	scanner := scanner{request: q, screen: s.Console, warn: s.Console.Warn, mostWarnings: mostWarnings}
	err = scanner.scan(s.Context, file, func(r puzzle.Record) {
		band := r.Puzzle.Rating / bandWidth
		if bands[band] == nil {
			bands[band] = new(sample)
		}
		bands[band].offer(r, perBand, s.Random)
	})
	if err != nil {
		return nil, err
	}
	for _, band := range slices.Sorted(maps.Keys(bands)) {
		records = append(records, bands[band].records...)
	}
	return records, scanner.estimateAll(s.Context, records)
}
