package pgnfile

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"os"
	"path/filepath"

	"example.com/game/pkg/chess/pgn"
)

// Origin is the place of a game in a file. The zero Origin is no place.
type Origin struct {
	Path   string `json:"path"` // absolute
	Number int    `json:"number"`
	// Digest tells whether that place still holds the same game.
	Digest string `json:"digest"`
}

// File returns the path to name the file by: from the current folder, if it is under it.
func (o Origin) File() string {
	here, _ := os.Getwd() // without it, Rel fails
	if path, err := filepath.Rel(here, o.Path); err == nil && filepath.IsLocal(path) {
		return path
	}
	return o.Path
}

// Renewed returns the origin with the digest of what its place now holds, if that
// is one of the versions that the game has been through. A digest is that of an
// export, so one that was stored by another release may differ for the same game.
func (o Origin) Renewed(ctx context.Context, versions iter.Seq[*pgn.Game]) Origin {
	now, err := Read(ctx, o.Path, o.Number)
	if err != nil || now.Origin == o {
		return o
	}
	for version := range versions {
		if same, err := originOf(version, o.Path, o.Number); err == nil && same == now.Origin {
			return same
		}
	}
	return o
}

// holdsItsGame reports whether the place is in a file, and has not changed.
func (o Origin) holdsItsGame(ctx context.Context) bool {
	now, err := Read(ctx, o.Path, o.Number)
	return err == nil && now.Origin == o
}

func originOf(record *pgn.Game, path string, number int) (Origin, error) {
	written, err := Text(record)
	if err != nil {
		return Origin{}, err
	}
	absolute, err := filepath.Abs(path)
	digest := sha256.Sum256([]byte(written))
	return Origin{Path: absolute, Number: number, Digest: hex.EncodeToString(digest[:16])}, err
}
