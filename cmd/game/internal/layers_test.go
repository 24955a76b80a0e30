package internal_test

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"example.com/game/cmd/game/internal/cli"
)

const (
	consolePrefix = "example.com/game/cmd/game/internal/"
	libraryPrefix = "example.com/game/pkg/"
)

// layers lists the packages from the bottom up. A package imports only from the layers below its own.
var layers = [][]string{
	{"text"},
	{"console", "textfile"},
	{"config", "logging"},
	{"store"},
	{"play"},
	{"home", "contest", "subcmd", "lessons"},
	{"escapeui", "page"},
	{"plusminusui", "mastermindui", "chessui"},
	{"cli"},
	{"extras"},
}

// libraries gives the packages that may import from pkg/, and what.
var libraries = map[string][]string{
	"config":       {"guessing", "plusminus", "mastermind"}, // the one table of settings, and their ranges
	"store":        {"score"},
	"home":         {"guessing", "score"},
	"play":         {"guessing", "score"}, // a player's difficulty
	"escapeui":     {"escape"},
	"contest":      {"escape", "guessing"},
	"plusminusui":  {"escape", "guessing", "plusminus"},
	"mastermindui": {"escape", "guessing", "mastermind"},
	"chessui":      {"escape", "chess"},
}

// sharedPackages name no game and no mode.
var sharedPackages = []string{"text", "console", "textfile", "logging", "store", "play", "home", "subcmd", "lessons", "escapeui", "page"}

func firstFolder(path string) string {
	folder, _, _ := strings.Cut(filepath.ToSlash(path), "/")
	return folder
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(packages []string) bool { return slices.Contains(packages, folder) })
}

func TestImportsPointDown(t *testing.T) {
	s := readSource(t)
	each(s, func(spec *ast.ImportSpec) {
		at := s.files.Position(spec.Pos())
		folder := firstFolder(at.Filename)
		path, _ := strconv.Unquote(spec.Path.Value)
		allowed := layerOf(folder) >= 0
		if rest, ok := strings.CutPrefix(path, consolePrefix); ok {
			allowed = firstFolder(rest) == folder || layerOf(firstFolder(rest)) < layerOf(folder)
		} else if rest, ok := strings.CutPrefix(path, libraryPrefix); ok {
			allowed = slices.Contains(libraries[folder], firstFolder(rest))
		} else if path == "golang.org/x/term" {
			allowed = folder == "console"
		}
		if !allowed {
			t.Errorf("%v: %s may not import %s", at, folder, path)
		}
	})
}

func TestSharedPackagesNameNoGameAndNoMode(t *testing.T) {
	games := regexp.MustCompile(`(?i)chess|[eé]checs|mastermind|plusm(inus|oins)|daily|d[eé]fi du jour|challenger|duel`)
	var codes []string
	for _, entry := range cli.RealWorld().Menu() {
		if entry.IsMode() && unicode.IsLetter(rune(entry.Code[0])) {
			codes = append(codes, string(entry.Code))
		}
	}
	modes := regexp.MustCompile(`\b(` + strings.Join(codes, "|") + `)\b`)
	s := readSource(t)
	check := func(pos token.Pos, word string) {
		if at := s.files.Position(pos); word != "" && slices.Contains(sharedPackages, firstFolder(at.Filename)) {
			t.Errorf("%v names %s", at, word)
		}
	}
	each(s, func(name *ast.Ident) { check(name.Pos(), games.FindString(name.Name)) })
	each(s, func(literal *ast.BasicLit) {
		check(literal.Pos(), games.FindString(literal.Value)+modes.FindString(literal.Value))
	})
}
