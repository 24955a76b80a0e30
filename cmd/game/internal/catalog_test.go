// Package internal_test checks what holds for all the packages of the console.
package internal_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/text"
)

var placeholder = regexp.MustCompile(`\{(\d+)(\|[^|{}]*\|[^|{}]*)?\}`)

// source is the program's code, from which the tests below read the catalog.
type source struct {
	files *token.FileSet
	trees []*ast.File
}

func readSource(t *testing.T) source {
	t.Helper()
	s := source{files: token.NewFileSet()}
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		tree, err := parser.ParseFile(s.files, path, nil, 0)
		s.trees = append(s.trees, tree)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func each[N ast.Node](s source, visit func(N)) {
	for _, tree := range s.trees {
		for node := range ast.Preorder(tree) {
			if n, ok := node.(N); ok {
				visit(n)
			}
		}
	}
}

// asMessage reads a literal such as Message{FR: "...", EN: "..."}.
func asMessage(expr ast.Expr) (m text.Message, ok bool) {
	literal, isLiteral := expr.(*ast.CompositeLit)
	if !isLiteral {
		return m, false
	}
	for _, element := range literal.Elts {
		pair, isPair := element.(*ast.KeyValueExpr)
		if !isPair {
			continue
		}
		key, _ := pair.Key.(*ast.Ident)
		if value, isText := pair.Value.(*ast.BasicLit); isText && key != nil {
			if field := map[string]*string{"FR": &m.FR, "EN": &m.EN}[key.Name]; field != nil {
				*field, _ = strconv.Unquote(value.Value)
				ok = true
			}
		}
	}
	return m, ok
}

func placeholders(pattern string) []int {
	var indexes []int
	for _, match := range placeholder.FindAllStringSubmatch(pattern, -1) {
		index, _ := strconv.Atoi(match[1])
		indexes = append(indexes, index)
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}

func TestBothLanguagesHaveTheSameMessagesAndPlaceholders(t *testing.T) {
	s, count := readSource(t), 0
	each(s, func(literal *ast.CompositeLit) {
		m, ok := asMessage(literal)
		if !ok {
			return
		}
		count++
		at := s.files.Position(literal.Pos())
		if m.FR == "" || m.EN == "" {
			t.Errorf("%v: a language is missing", at)
		}
		if fr, en := placeholders(m.FR), placeholders(m.EN); !slices.Equal(fr, en) {
			t.Errorf("%v: placeholders %v in French, %v in English", at, fr, en)
		}
		if strings.ContainsAny(placeholder.ReplaceAllString(m.FR+m.EN, ""), "{}") {
			t.Errorf("%v: a placeholder is malformed", at)
		}
	})
	if count < 100 {
		t.Errorf("found only %d messages", count)
	}
}

func TestEveryMessageIsUsedWithItsArguments(t *testing.T) {
	s := readSource(t)
	// qualified gives "package.name", for a name of this package or of an imported one.
	qualified := func(expr ast.Expr) string {
		switch e := expr.(type) {
		case *ast.Ident:
			return filepath.Base(filepath.Dir(s.files.Position(e.Pos()).Filename)) + "." + e.Name
		case *ast.SelectorExpr:
			if from, ok := e.X.(*ast.Ident); ok {
				return from.Name + "." + e.Sel.Name
			}
		}
		return ""
	}
	catalog, uses := map[string]text.Message{}, map[string]int{}
	each(s, func(spec *ast.ValueSpec) {
		for i, value := range spec.Values {
			if m, ok := asMessage(value); ok {
				catalog[qualified(spec.Names[i])] = m
			}
		}
	})
	each(s, func(expr ast.Expr) { uses[qualified(expr)]++ })
	for name := range catalog {
		if uses[name] < 2 {
			t.Errorf("message %s is never used", name)
		}
	}
	each(s, func(call *ast.CallExpr) {
		with, _ := call.Fun.(*ast.SelectorExpr)
		if with == nil || with.Sel.Name != "With" || call.Ellipsis.IsValid() {
			return
		}
		if m, known := catalog[qualified(with.X)]; known && len(placeholders(m.EN)) != len(call.Args) {
			t.Errorf("%v: %s takes %d arguments", s.files.Position(call.Pos()), qualified(with.X), len(placeholders(m.EN)))
		}
	})
}

func TestMessagesStandInTheirPackagesCatalog(t *testing.T) {
	s := readSource(t)
	each(s, func(literal *ast.CompositeLit) {
		at := s.files.Position(literal.Pos())
		// One system's errors can be named only in a file built for that system.
		if _, ok := asMessage(literal); ok && filepath.Base(at.Filename) != "messages.go" && !strings.HasSuffix(at.Filename, "_windows.go") {
			t.Errorf("%v: a message outside messages.go", at)
		}
	})
}
