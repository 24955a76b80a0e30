package study

import (
	"fmt"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/tree"
)

// glyphs returns the signs that follow a move: "!?" glued to it, "±" apart.
func glyphs(node *tree.Node) string {
	var judged, others string
	for _, nag := range node.NAGs {
		if judges(nag) {
			judged += nag.Symbol()
		} else {
			others += " " + nag.Symbol()
		}
	}
	return judged + others
}

// label returns a move with its number and its glyphs: "23... Cf6!?".
func (s *study) label(node *tree.Node) string { return node.Label(s.notation) + glyphs(node) }

func (s *study) san(node *tree.Node) string {
	return node.Parent().Position().SAN(node.Move(), s.notation) + glyphs(node)
}

func (s *study) labels(nodes []*tree.Node) string {
	var labels []string
	for _, node := range nodes {
		labels = append(labels, s.label(node))
	}
	return strings.Join(labels, ", ")
}

func isWhiteMove(node *tree.Node) bool { return node.Position().Turn() == chess.Black }

// following writes a move that comes straight after another: Black's has no number.
func (s *study) following(node *tree.Node) string {
	if isWhiteMove(node) {
		return s.label(node)
	}
	return s.san(node)
}

// firstMoves writes the start of a line.
func (s *study) firstMoves(first *tree.Node) string {
	const shownPlies = 8
	words := []string{s.label(first)}
	for node := first.Next(); node != nil; node = node.Next() {
		if len(words) == shownPlies {
			return strings.Join(words, " ") + " …"
		}
		words = append(words, s.following(node))
	}
	return strings.Join(words, " ")
}

// showMoves prints the whole game, with its variations in brackets.
func (s *study) showMoves() {
	first := s.tree.Root().Next()
	if first == nil {
		s.Console.Say(board.NoHistory)
		return
	}
	var out strings.Builder
	s.writeLine(&out, first)
	s.Console.Say(text.Literal(out.String()))
}

func (s *study) writeLine(out *strings.Builder, first *tree.Node) {
	write := s.label
	for node := first; node != nil; node = node.Next() {
		if node != first {
			out.WriteString(" ")
		}
		out.WriteString(write(node))
		if write = s.following; node.Parent().Next() != node {
			continue // its alternatives are written by the line that it leaves
		}
		for _, other := range alternatives(node) {
			out.WriteString(" (")
			s.writeLine(out, other)
			out.WriteString(")")
			write = s.label
		}
	}
}

// panel returns the rows beside the board: the event, the opening, and the part of
// the score sheet around the current move.
func (s *study) panel(height, width int) []text.Message {
	if s.draft != nil {
		return nil
	}
	rows := []text.Message{text.Join("", s.about()...), text.Join("", s.openingName()...)} // empty or not, so that the moves stay put
	sheet := byMoveNumber(s.node.End().Line())
	height -= len(rows)
	current := slices.IndexFunc(sheet, func(pair []*tree.Node) bool { return slices.Contains(pair, s.node) })
	first := max(0, min(current-height/2, len(sheet)-height))
	for _, pair := range sheet[first:min(first+height, len(sheet))] {
		rows = append(rows, s.sheetRow(pair))
	}
	for i, row := range rows {
		rows[i] = s.Console.Cut(row, width)
	}
	return rows
}

// byMoveNumber groups a line into White's move and Black's.
func byMoveNumber(line []*tree.Node) (pairs [][]*tree.Node) {
	if len(line) > 0 && !isWhiteMove(line[0]) {
		pairs, line = append(pairs, line[:1]), line[1:]
	}
	return slices.AppendSeq(pairs, slices.Chunk(line, 2))
}

// sheetRow writes a move number, its two moves, and their alternatives.
func (s *study) sheetRow(pair []*tree.Node) text.Message {
	const moveWidth = 9
	c := s.Console
	cells := []text.Message{text.Literal(fmt.Sprintf("%3d.", pair[0].Parent().Position().FullmoveNumber())), text.Literal(" …"), {}, {}}
	var others []*tree.Node
	for _, node := range pair {
		cell := text.Literal(" " + s.san(node) + " ")
		if node == s.node {
			cell = c.Paint(console.Reverse, text.Literal("["+s.san(node)+"]"))
		} else if !node.OnMainLine() {
			cell = c.Paint(console.Accent, cell)
		}
		cells[1+node.Parent().Position().Turn()] = cell
		others = append(others, alternatives(node)...)
	}
	if cells[1] = c.Pad(cells[1], moveWidth); len(others) > 0 {
		cells[2], cells[3] = c.Pad(cells[2], moveWidth), c.Paint(console.Faint, text.Literal("("+s.labels(others)+")"))
	}
	return text.Join("", cells...)
}
