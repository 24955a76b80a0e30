package console

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/game/cmd/game/internal/text"
)

// Columns returns the width that a one-line message takes on screen.
func (c *Console) Columns(message text.Message) int { return columns(c.render(message)) }

// Pad returns the message followed by spaces up to a width.
func (c *Console) Pad(message text.Message, width int) text.Message {
	return message.Between("", strings.Repeat(" ", max(0, width-c.Columns(message))))
}

// Cut returns a one-line message, shortened with "…" if it exceeds a width.
func (c *Console) Cut(message text.Message, width int) text.Message {
	line := c.render(message)
	if columns(line) <= width {
		return rendered(line)
	}
	ellipsis := c.display.spell("…")
	left, inSequence := width-columns(ellipsis), false
	for i, r := range line {
		if r == escape || inSequence {
			inSequence = r != 'm'
		} else if left -= runeColumns(r); left < 0 {
			line = line[:i]
			break
		}
	}
	if openStyle(line) != "" {
		ellipsis += resetStyle
	}
	return rendered(line + ellipsis)
}

// Wrap breaks a message between words, into the rows of a block of some width.
func (c *Console) Wrap(message text.Message, width int) []text.Message {
	var rows []text.Message
	style := ""
	for row := range strings.SplitSeq(wrap(c.render(message), max(width, 1)), "\n") {
		row = style + row
		if style = openStyle(row); style != "" {
			row += resetStyle
		}
		rows = append(rows, rendered(row))
	}
	return rows
}

// Beside returns the rows of two blocks, side by side with a gap between them. It
// puts one under the other if the screen is too narrow, on a pipe and for a
// screen reader. Each message of a block is one row.
func (c *Console) Beside(left, right []text.Message, gap int) []text.Message {
	start := c.widest(left) + gap
	if !c.rewritesLines() || start+c.widest(right) > c.Width() {
		return slices.Concat(left, right)
	}
	rows := make([]text.Message, max(len(left), len(right)))
	copy(rows, left)
	for i, row := range right {
		rows[i] = text.Join("", c.Pad(rows[i], start), row)
	}
	return rows
}

func (c *Console) widest(rows []text.Message) (width int) {
	for _, row := range rows {
		width = max(width, c.Columns(row))
	}
	return width
}

// rendered turns rendered text back into a message, with its colours and braces.
func rendered(s string) text.Message {
	if !strings.Contains(s, "{") {
		return text.Message{FR: s, EN: s}
	}
	var parts []text.Message
	for i, part := range strings.Split(s, "{") {
		if i > 0 {
			parts = append(parts, text.Literal("{"))
		}
		parts = append(parts, rendered(part))
	}
	return text.Join("", parts...)
}

// openStyle returns the sequence of the style that is still on at the end of s.
func openStyle(s string) string {
	start := strings.LastIndexByte(s, escape)
	if start < 0 || strings.HasPrefix(s[start:], resetStyle) {
		return ""
	}
	return s[start : start+strings.IndexByte(s[start:], 'm')+1]
}

func columns(s string) int {
	count := 0
	for _, r := range unpainted(s) {
		count += runeColumns(r)
	}
	return count
}

func runeColumns(r rune) int {
	if r < '\u0300' { // Latin letters, before the first combining mark
		return 1
	}
	if unicode.In(r, unicode.Mn, unicode.Cf) {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}
