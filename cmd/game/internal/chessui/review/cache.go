package review

import (
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/adrg/xdg"

	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// A cacheFile keeps the verdicts on one game, in the user's cache folder. One that
// is missing, damaged or cannot be written only costs the time of a review.
type cacheFile string

// cacheFileOf names the file after all that decides the verdicts. It is "" where
// they depend on the time, or if the user has no cache folder.
func cacheFileOf(game *chess.Game, limits robot.Limits, hashMB int, only ...chess.Color) cacheFile {
	if _, err := os.UserHomeDir(); limits.MoveTime > 0 || err != nil && !filepath.IsAbs(os.Getenv("XDG_CACHE_HOME")) {
		return ""
	}
	key := fmt.Sprintf("%v %v %v %v %v %v %v", robotSignature(), limits.Depth, limits.Nodes, hashMB, only, game.Positions()[0].FEN(), game.Moves())
	return cacheFile(filepath.Join(xdg.CacheHome, "game", "reviews", fmt.Sprintf("%x.json.gz", sha256.Sum256([]byte(key)))))
}

// robotSignature is the outcome of a short search, which any change to the robot
// alters. So a new release never shows an old robot's verdicts.
var robotSignature = sync.OnceValue(func() string {
	found, _ := new(robot.Robot).Analyse(context.Background(), chess.NewGame(), robot.Limits{Depth: 7})
	return fmt.Sprint(found.Line, found.Nodes)
})

func (f cacheFile) load(game *chess.Game) (verdicts []robot.Verdict, ok bool) {
	const largest = 64 << 20 // uncompressed
	file, err := textfile.OpenRegular(string(f))
	if err != nil {
		return nil, false
	}
	defer file.Close() //nolint:errcheck // only read
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, false
	}
	data, err := io.ReadAll(io.LimitReader(unzipped, largest)) // to the end, where the checksum is
	if err != nil || json.Unmarshal(data, &verdicts) != nil {
		return nil, false
	}
	return verdicts, slices.EqualFunc(verdicts, game.Moves(), func(v robot.Verdict, m chess.Move) bool { return v.Played.Move() == m })
}

func (f cacheFile) save(verdicts []robot.Verdict) {
	if f == "" {
		return
	}
	_ = textfile.Replace(string(f), func(w io.Writer) error {
		zipped := gzip.NewWriter(w)
		if err := json.NewEncoder(zipped).Encode(verdicts); err != nil {
			return err
		}
		return zipped.Close()
	})
}
