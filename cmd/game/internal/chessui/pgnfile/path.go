package pgnfile

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/textfile"
	"example.com/game/pkg/chess"
)

// looksLikePosition tells a mistyped FEN or list from the path of a missing file.
func looksLikePosition(typed string) bool {
	first, _, _ := strings.Cut(strings.Trim(typed, `"'`), " ")
	const fenSymbols = "pnbrqkPNBRQK0123456789/"
	return strings.HasPrefix(first, "[") || strings.Contains(first, "/") && strings.Trim(first, fenSymbols) == "" || HoldsFEN(typed)
}

// HoldsFEN reports whether a line holds a FEN, or seems to hold a mistyped one: a word with
// the slashes of eight ranks. An extension at its end means a file's path, unless it is a link.
func HoldsFEN(typed string) bool {
	if _, err := chess.ParseFEN(typed); err == nil {
		return true
	}
	return slices.ContainsFunc(strings.Fields(typed), func(word string) bool {
		return strings.Count(word, "/") >= 7 && (filepath.Ext(word) == "" || strings.Contains(word, "://"))
	})
}

// fileAndNumber reads "FILE", or "FILE N" for one of its games.
func fileAndNumber(typed string) (path string, number int) {
	if cut := strings.LastIndex(typed, " "); cut > 0 && !exists(typedPath(typed)) {
		if n, err := strconv.Atoi(typed[cut+1:]); err == nil && n > 0 {
			return typedPath(typed[:cut]), n
		}
	}
	return typedPath(typed), 1
}

// typedPath does what a shell would: it drops the quotes and expands "~/".
func typedPath(typed string) string {
	path := strings.TrimSpace(typed)
	if last := len(path) - 1; last > 0 && path[0] == path[last] && strings.ContainsAny(path[:1], `"'`) {
		path = path[1:last]
	}
	return textfile.ExpandHome(path)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
