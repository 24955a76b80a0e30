package pkg_test

import (
	"errors"
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add the new exported names to testdata/api")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnotherModuleUsesEveryGame(t *testing.T) {
	module := t.TempDir()
	for name, content := range map[string]string{
		"main.go": string(must(os.ReadFile("testdata/escape/main.go"))),
		"go.sum":  string(must(os.ReadFile("../go.sum"))),
		"go.mod": fmt.Sprintf("module escape\ngo 1.26.0\nrequire example.com/game v0.0.0\nreplace example.com/game => %q\n",
			must(filepath.Abs(".."))),
	} {
		if err := os.WriteFile(filepath.Join(module, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want := "safe open: true\nchest open: true\ndrawer open: true\ndoor open: true\nreadyok\n"
	if got := goCommand(t, module, "run", "-mod=mod", "."); got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

// A released name is never removed or changed, and a new one is added on purpose.
func TestAPI(t *testing.T) {
	current := map[string][]string{}
	for _, path := range must(filepath.Glob("testdata/api/*.txt")) {
		current[strings.TrimSuffix(filepath.Base(path), ".txt")] = nil
	}
	for _, line := range exportedAPI(t) {
		path, _, _ := strings.Cut(line, ".")
		name := strings.ReplaceAll(path, "/", "-")
		current[name] = append(current[name], line)
	}
	for name, lines := range current {
		t.Run(name, func(t *testing.T) { checkAPI(t, filepath.Join("testdata", "api", name+".txt"), lines) })
	}
}

func checkAPI(t *testing.T, path string, current []string) {
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		t.Fatal(err)
	}
	listed := slices.Collect(strings.Lines(string(content)))
	for _, line := range listed {
		if !slices.Contains(current, line) {
			t.Errorf("removed or changed: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(strings.Join(current, "")), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, line := range current {
		if !slices.Contains(listed, line) {
			t.Errorf("new; if it is worth keeping for ever, run with -update: %s", line)
		}
	}
}

// exportedAPI returns a line for each name that another module can use.
func exportedAPI(t *testing.T) []string {
	t.Helper()
	exportFiles := map[string]string{}
	for line := range strings.Lines(goCommand(t, ".", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./...")) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exportFiles[path] = file
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exportFiles[path])
	})
	var lines []string
	for path := range exportFiles {
		if !strings.HasPrefix(path, prefix) || strings.Contains(path, "/internal/") {
			continue
		}
		scope := must(packages.Import(path)).Scope()
		for _, name := range scope.Names() {
			lines = append(lines, describe(strings.TrimPrefix(path, prefix)+".", scope.Lookup(name))...)
		}
	}
	slices.Sort(lines)
	return lines
}

// parameterName matches what a signature can change without breaking a caller.
var parameterName = regexp.MustCompile(`(\(|, )[a-z_#]\w* `)

func describe(owner string, object types.Object) (lines []string) {
	if !object.Exported() {
		return nil
	}
	name := owner + object.Name()
	line := name + " " + parameterName.ReplaceAllString(types.TypeString(object.Type(), (*types.Package).Name), "$1")
	if constant, ok := object.(*types.Const); ok {
		line += " = " + constant.Val().String()
	}
	named, isNamed := object.Type().(*types.Named)
	if _, isType := object.(*types.TypeName); !isType || !isNamed {
		return []string{line + "\n"}
	}
	members := slices.Collect(named.Methods())
	switch inside := named.Underlying().(type) {
	case *types.Struct:
		for field := range inside.Fields() {
			lines = append(lines, describe(name+".", field)...)
		}
	case *types.Interface:
		members = slices.Collect(inside.Methods())
	}
	for _, method := range members {
		lines = append(lines, describe(name+".", method)...)
	}
	return append(lines, name+" type\n")
}
