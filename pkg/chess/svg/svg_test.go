package svg_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/svg"
	"example.com/game/pkg/chess/tree"
)

func Example() {
	pos, _ := chess.ParsePosition("7k/8/8/8/8/8/8/K7 w")
	picture := svg.Picture{Diagram: diagram.Of(pos, chess.Move{}, chess.White), Description: "Two kings"}
	fmt.Println(picture.Inline()) // picture.String() is a whole file
	// Output: <svg viewBox="-.5 -.1 8.6 8.6" role="img"><title>Two kings</title><use href="#board-w"/><use href="#bK" x="7" y="0"/><use href="#wK" x="0" y="7"/></svg>
}

func lastNode(t *testing.T, game string) *tree.Node {
	t.Helper()
	parsed := new(tree.Tree)
	if err := parsed.UnmarshalText([]byte(game)); err != nil {
		t.Fatal(err)
	}
	return parsed.Root().End()
}

const annotated = "1. e4 f6 2. Qh5+ {[%cal Gg7g6][%csl Rf7]} *"

func TestMarksStandOnTheirSquaresFromEitherSide(t *testing.T) {
	for bottom, wanted := range map[chess.Color][]string{
		chess.White: {`"#board-w"`, `"#wQ" x="7" y="3"`, `"#moved" x="3" y="7"`, `"#check" x="4" y="0"`, `"#ring" x="5" y="1" stroke="#c6`, "translate(6.5 1.5) rotate(90.0)"},
		chess.Black: {`"#board-b"`, `"#wQ" x="0" y="4"`, `"#moved" x="4" y="0"`, `"#check" x="3" y="7"`, `"#ring" x="2" y="6" stroke="#c6`, "translate(1.5 6.5) rotate(-90.0)"},
	} {
		got := svg.Of(lastNode(t, annotated), bottom).Inline()
		for _, want := range wanted {
			if !strings.Contains(got, want) {
				t.Errorf("from %v, no %s in %s", bottom, want, got)
			}
		}
	}
}

func TestTheLowerLeftSquareIsDark(t *testing.T) {
	if got := new(svg.Picture).String(); !strings.Contains(got, "M0 7h1") || strings.Contains(got, "M7 7h1") {
		t.Error("a1 must be among the dark squares, and h1 not")
	}
}

func TestAFileIsWellFormedAndNeedsNothingElse(t *testing.T) {
	picture := svg.Of(lastNode(t, annotated), chess.Black)
	picture.Description, picture.Stars, picture.Marked = "</title><script>&\x00\xff", []chess.Square{chess.A4}, []chess.Square{chess.B4}
	file := picture.String()
	for decoder := xml.NewDecoder(strings.NewReader(file)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if element, ok := token.(xml.StartElement); ok && (element.Name.Local == "script" || element.Name.Local == "text") {
			t.Errorf("the file has a %s element", element.Name.Local)
		}
	}
	for _, link := range regexp.MustCompile(`href="#?([^"]*)"`).FindAllStringSubmatch(file, -1) {
		if id := `id="` + link[1] + `"`; !strings.Contains(file, id) || !strings.Contains(svg.Definitions(), id) {
			t.Errorf("%s is not defined", link[1])
		}
	}
}
