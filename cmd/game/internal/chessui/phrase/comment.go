package phrase

import (
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/tree"
)

// Comment sets an annotator's comment off from the rest of a screen. If it takes
// more than some rows of a terminal, the last of them is more.
func Comment(c *console.Console, comment string, most int, more text.Message) []text.Message {
	switch {
	case comment == "":
		return nil
	case !c.Redraws():
		return Paragraphs(comment)
	}
	margin := c.Paint(console.Accent, text.Literal("│ "))
	width := c.Width() - c.Columns(margin)
	const bytesPerColumn = 8 // so that a huge comment is not wrapped whole
	comment = strings.ToValidUTF8(comment[:min(len(comment), bytesPerColumn*max(1, width)*(most+1))], "")
	var rows []text.Message
	for _, paragraph := range Paragraphs(comment) {
		rows = append(rows, c.Wrap(paragraph, width)...)
	}
	if len(rows) > most {
		rows = append(rows[:most-1], c.Cut(c.Paint(console.Faint, more), width))
	}
	for i, row := range rows {
		rows[i] = text.Join("", margin, row)
	}
	return rows
}

// Paragraphs returns those of a comment, a line each.
func Paragraphs(comment string) (lines []text.Message) {
	for paragraph := range strings.SplitSeq(comment, "\n\n") {
		if paragraph != "" {
			lines = append(lines, text.Literal(paragraph))
		}
	}
	return lines
}

// Drawings lists the arrows and the marked squares of a node, a line for each kind.
func Drawings(node *tree.Node) (lines []text.Message) {
	var arrows, marks []text.Message
	for _, a := range node.Arrows() {
		arrows = append(arrows, arrow.With(a.From, a.To, colors[a.Color]))
	}
	for _, m := range node.Marks() {
		marks = append(marks, mark.With(m.Square, colors[m.Color]))
	}
	if len(arrows) > 0 {
		lines = append(lines, arrowsLine.With(len(arrows), text.Join(", ", arrows...)))
	}
	if len(marks) > 0 {
		lines = append(lines, marksLine.With(len(marks), text.Join(", ", marks...)))
	}
	return lines
}
