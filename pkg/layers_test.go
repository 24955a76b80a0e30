// Package pkg_test checks what holds for all the libraries.
package pkg_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const prefix = "example.com/game/pkg/"

func goCommand(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir = dir
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v\n%s", args, err, &stderr)
	}
	return string(out)
}

// gameOf returns the first folder of a package under pkg/.
func gameOf(path string) string {
	game, _, _ := strings.Cut(strings.TrimPrefix(path, prefix), "/")
	return game
}

func TestEachGameCanBeLiftedOut(t *testing.T) {
	listing := goCommand(t, ".", "list", "-f", `{{if .GoFiles}}{{.ImportPath}} {{join .Deps " "}}{{end}}`, "./...")
	if !strings.Contains(listing, prefix+"chess ") {
		t.Fatalf("unexpected listing:\n%s", listing)
	}
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		for _, dependency := range paths[1:] {
			allowed := !strings.Contains(strings.Split(dependency, "/")[0], ".") || // the standard library
				dependency == "golang.org/x/sys/cpu" || dependency == "github.com/gogs/chardet" || strings.HasPrefix(dependency, "golang.org/x/text/")
			if strings.HasPrefix(dependency, prefix) {
				allowed = gameOf(dependency) == gameOf(paths[0]) || slices.Contains([]string{"guessing", "internal"}, gameOf(dependency))
			}
			if !allowed {
				t.Errorf("%s depends on %s", paths[0], dependency)
			}
		}
	}
}

func TestLibrariesAreHandedTheOutsideWorld(t *testing.T) {
	barredPackages := []string{"os", "exec", "signal", "log", "slog"}
	barredNames := []string{
		"fmt.Print", "fmt.Printf", "fmt.Println", "time.Now", "time.Since", "time.Until", "time.Sleep",
		"rand.N", "rand.Int", "rand.IntN", "rand.Uint64", "rand.Float64", "rand.Perm", "rand.Shuffle",
	}
	files := token.NewFileSet()
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "testdata" || entry.Name() == "testenv") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		tree, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(tree) {
			selector, _ := node.(*ast.SelectorExpr)
			if selector == nil {
				continue
			}
			if from, ok := selector.X.(*ast.Ident); ok {
				if name := from.Name + "." + selector.Sel.Name; slices.Contains(barredPackages, from.Name) || slices.Contains(barredNames, name) {
					t.Errorf("%v: %s", files.Position(node.Pos()), name)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
