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

// layers lists the rooms from the bottom up. A room imports only from the layers below its own.
var layers = [][]string{
	{"text"},
	{"console", "textfile"},
	{"config", "logging"},
	{"store"},
	{"play"},
	{"home", "contest", "subcmd"},
	{"plusminusui", "mastermindui", "chessui"},
	{"cli"},
	{"extras"},
}

// libraries gives the rooms that may import from pkg/, and what.
var libraries = map[string][]string{
	"config":       {"guessing", "plusminus", "mastermind"}, // the one table of settings, and their ranges
	"contest":      {"guessing"},
	"plusminusui":  {"guessing", "plusminus"},
	"mastermindui": {"guessing", "mastermind"},
	"chessui":      {"chess"},
}

// sharedRooms name no game and no mode.
var sharedRooms = []string{"text", "console", "textfile", "logging", "store", "play", "home", "subcmd"}

func firstFolder(path string) string {
	folder, _, _ := strings.Cut(filepath.ToSlash(path), "/")
	return folder
}

func layerOf(room string) int {
	return slices.IndexFunc(layers, func(rooms []string) bool { return slices.Contains(rooms, room) })
}

func TestImportsPointDown(t *testing.T) {
	s := readSource(t)
	each(s, func(spec *ast.ImportSpec) {
		at := s.files.Position(spec.Pos())
		room := firstFolder(at.Filename)
		path, _ := strconv.Unquote(spec.Path.Value)
		allowed := layerOf(room) >= 0
		if rest, ok := strings.CutPrefix(path, consolePrefix); ok {
			allowed = firstFolder(rest) == room || layerOf(firstFolder(rest)) < layerOf(room)
		} else if rest, ok := strings.CutPrefix(path, libraryPrefix); ok {
			allowed = slices.Contains(libraries[room], firstFolder(rest))
		} else if path == "golang.org/x/term" {
			allowed = room == "console"
		}
		if !allowed {
			t.Errorf("%v: %s may not import %s", at, room, path)
		}
	})
}

func TestSharedRoomsNameNoGameAndNoMode(t *testing.T) {
	games := regexp.MustCompile(`(?i)chess|[eé]checs|mastermind|plusm(inus|oins)|daily|d[eé]fi du jour|challenger|duel`)
	var codes []string
	for _, entry := range cli.RealWorld().Menu() {
		if entry.Load != nil && unicode.IsLetter(rune(entry.Code[0])) {
			codes = append(codes, string(entry.Code))
		}
	}
	modes := regexp.MustCompile(`\b(` + strings.Join(codes, "|") + `)\b`)
	s := readSource(t)
	check := func(pos token.Pos, word string) {
		if at := s.files.Position(pos); word != "" && slices.Contains(sharedRooms, firstFolder(at.Filename)) {
			t.Errorf("%v names %s", at, word)
		}
	}
	each(s, func(name *ast.Ident) { check(name.Pos(), games.FindString(name.Name)) })
	each(s, func(literal *ast.BasicLit) {
		check(literal.Pos(), games.FindString(literal.Value)+modes.FindString(literal.Value))
	})
}
