// Package tablecache keeps the endgame tables in the user's cache folder, and
// shows how far their solving has come. Nothing is read before a position needs it.
package tablecache

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/pkg/chess/tablebase"
)

// shared holds the tables for the whole run, so that none is solved twice even
// with no folder to keep it in.
var shared = sync.OnceValue(func() *tablebase.Tablebase {
	// Without a home, xdg would answer with a folder under the root.
	if _, err := os.UserHomeDir(); err != nil && !filepath.IsAbs(os.Getenv("XDG_CACHE_HOME")) {
		return tablebase.New(nil)
	}
	return tablebase.New(folder(filepath.Join(xdg.CacheHome, "game", "endings")))
})

// Tables returns the tablebase, which solves a missing ending with a progress
// line. Only the goroutine that owns the console may make it solve one.
func Tables(c *console.Console) *tablebase.Tablebase {
	return shared().WithProgress(func(p tablebase.Progress) {
		if p.Ending == "" {
			c.EndProgress()
		} else {
			c.Progress(solving.With(p.Done+1, p.Total))
		}
	})
}

// Solved returns the tablebase for a game with a clock: it has only the endings
// that are already solved.
func Solved() *tablebase.Tablebase { return shared().WithoutSolving() }
