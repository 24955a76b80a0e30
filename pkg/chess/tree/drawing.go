package tree

import (
	"iter"
	"strings"

	"example.com/game/pkg/chess"
)

// Color is that of an arrow or of a marked square.
type Color uint8

// The colours that annotators draw with.
const (
	Green Color = iota
	Red
	Yellow
	Blue
)

const colorLetters = "GRYB"

// String returns "green", "red", "yellow" or "blue".
func (c Color) String() string {
	if c > Blue {
		return "unknown"
	}
	return [...]string{"green", "red", "yellow", "blue"}[c]
}

// Arrow is drawn from one square to another.
type Arrow struct {
	Color    Color
	From, To chess.Square
}

// String returns the arrow as PGN writes it, such as "Ge2e4".
func (a Arrow) String() string { return Mark{a.Color, a.From}.String() + a.To.String() }

// Mark is a highlighted square.
type Mark struct {
	Color  Color
	Square chess.Square
}

// String returns the mark as PGN writes it, such as "Rd4".
func (m Mark) String() string { return strings.ToUpper(m.Color.String()[:1]) + m.Square.String() }

// Arrows returns those of the comment's commands [%cal Ge2e4,Rd1h5]. It skips an
// item that it cannot read, and takes an unknown colour for green.
func (n *Node) Arrows() (arrows []Arrow) {
	for color, squares := range n.drawings("cal") {
		if m, err := chess.ParseUCI(squares); err == nil && m.From != m.To {
			arrows = append(arrows, Arrow{color, m.From, m.To})
		}
	}
	return arrows
}

// Marks is [Node.Arrows] for the squares of [%csl Gd4,Re5].
func (n *Node) Marks() (marks []Mark) {
	for color, name := range n.drawings("csl") {
		if square, err := chess.ParseSquare(name); err == nil {
			marks = append(marks, Mark{color, square})
		}
	}
	return marks
}

// drawings returns the colour and the squares of each item of the commands of a name.
func (n *Node) drawings(name string) iter.Seq2[Color, string] {
	return func(yield func(Color, string) bool) {
		for c := range commands(n.Comment) {
			if c.name != name {
				continue
			}
			// A program that wraps its lines may break an item in two.
			for item := range strings.SplitSeq(strings.Join(strings.Fields(c.value), ""), ",") {
				if item != "" && !yield(Color(max(0, strings.IndexByte(colorLetters, item[0]))), item[1:]) {
					return
				}
			}
		}
	}
}
