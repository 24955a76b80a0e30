// Package svg draws chess diagrams as SVG, for a screen or for print. Pieces and
// coordinates are paths, so a picture needs no font and no other file.
package svg

import (
	"fmt"
	"html"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
	"example.com/game/pkg/chess/tree"
)

// Picture is a diagram with what an annotator has drawn on it.
type Picture struct {
	diagram.Diagram
	Arrows []tree.Arrow
	Marks  []tree.Mark
	// Description is what a screen reader says in place of the picture.
	Description string
}

// Of returns the picture of a node of a game: its position and last move, with the
// arrows and squares of its comment.
func Of(node *tree.Node, bottom chess.Color) Picture {
	return Picture{Diagram: diagram.Of(node.Position(), node.Move(), bottom), Arrows: node.Arrows(), Marks: node.Marks()}
}

// A square is one unit wide, and the coordinates stand in the margin.
const viewBox = `viewBox="-.5 -.1 8.6 8.6"`

// String returns a whole SVG file.
func (p Picture) String() string {
	var out strings.Builder
	out.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="430" height="430" ` + viewBox + ` role="img">`)
	p.writeTitle(&out)
	writeDefinitions(&out, p.Bottom)
	p.writeContent(&out)
	out.WriteString("</svg>\n")
	return out.String()
}

// Inline returns an svg element of about a kilobyte, for an HTML page that holds
// [Definitions] once. It is as wide as what contains it.
func (p Picture) Inline() string {
	var out strings.Builder
	out.WriteString(`<svg ` + viewBox + ` role="img">`)
	p.writeTitle(&out)
	p.writeContent(&out)
	out.WriteString("</svg>")
	return out.String()
}

// Definitions returns the hidden svg element that the pictures of [Picture.Inline] share.
func Definitions() string {
	var out strings.Builder
	out.WriteString(`<svg width="0" height="0" style="position:absolute" aria-hidden="true">`)
	writeDefinitions(&out, chess.White, chess.Black)
	out.WriteString("</svg>")
	return out.String()
}

func writeDefinitions(out *strings.Builder, bottoms ...chess.Color) {
	out.WriteString("<defs>" + markDefinitions)
	for _, bottom := range bottoms {
		defineFrame(out, bottom)
	}
	for _, color := range []chess.Color{chess.White, chess.Black} {
		for _, role := range []chess.Role{chess.Pawn, chess.Knight, chess.Bishop, chess.Rook, chess.Queen, chess.King} {
			definePiece(out, chess.Piece{Role: role, Color: color})
		}
	}
	out.WriteString("</defs>")
}

func (p Picture) writeTitle(out *strings.Builder) {
	// XML has no way to write these characters.
	description := strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, p.Description)
	if description != "" {
		out.WriteString("<title>" + html.EscapeString(description) + "</title>")
	}
}

func (p Picture) writeContent(out *strings.Builder) {
	use := func(id string, square chess.Square, attributes string) {
		x, y := place(square, p.Bottom)
		fmt.Fprintf(out, `<use href="#%s" x="%d" y="%d"%s/>`, id, x, y, attributes)
	}
	fmt.Fprintf(out, `<use href="#%s"/>`, frameID(p.Bottom))
	for _, row := range p.Rows() {
		for _, cell := range row {
			if cell.Moved {
				use("moved", cell.Square, "")
			}
			if cell.Check {
				use("check", cell.Square, "")
			}
			if cell.Star {
				use("star", cell.Square, "")
			}
			if cell.Marked {
				use("ring", cell.Square, ` stroke="`+ink(tree.Green)+`"`)
			}
			if cell.Piece.Role != chess.NoRole {
				use(pieceID(cell.Piece), cell.Square, "")
			}
		}
	}
	for _, mark := range p.Marks {
		use("ring", mark.Square, ` stroke="`+ink(mark.Color)+`"`)
	}
	for _, arrow := range p.Arrows {
		p.writeArrow(out, arrow)
	}
}
