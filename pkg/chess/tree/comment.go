package tree

import (
	"fmt"
	"iter"
	"strings"
	"time"
)

// command is a "[%name value]" at comment[start:end].
type command struct {
	name, value string
	start, end  int
}

func commands(comment string) iter.Seq[command] {
	return func(yield func(command) bool) {
		for end := 0; ; {
			before, rest, _ := strings.Cut(comment[end:], "[%")
			body, _, closed := strings.Cut(rest, "]")
			if !closed {
				return
			}
			start := end + len(before)
			end = start + len("[%]") + len(body)
			name, value, _ := strings.Cut(body, " ")
			if !yield(command{name, strings.TrimSpace(value), start, end}) {
				return
			}
		}
	}
}

// paragraphBreak and variationMark separate the parts of a comment: see [pgn.Move].
const (
	paragraphBreak = "\n\n"
	variationMark  = "\f"
)

// join puts single spaces between the words of some texts, and keeps their
// paragraphs and their places among the variations.
func join(texts ...string) string {
	parts := strings.Split(strings.Join(texts, " "), variationMark)
	for i, part := range parts {
		var paragraphs []string
		for paragraph := range strings.SplitSeq(part, paragraphBreak) {
			if words := strings.Fields(paragraph); len(words) > 0 {
				paragraphs = append(paragraphs, strings.Join(words, " "))
			}
		}
		parts[i] = strings.Join(paragraphs, paragraphBreak)
	}
	return strings.TrimRight(strings.Join(parts, variationMark), variationMark)
}

// Text returns the comment without its commands, such as [%clk 0:05:00]: what a
// reader should be shown. A blank line separates its paragraphs.
func (n *Node) Text() string {
	var prose []string
	end := 0
	for c := range commands(n.Comment) {
		prose, end = append(prose, n.Comment[end:c.start]), c.end
	}
	prose = append(prose, n.Comment[end:])
	return join(strings.ReplaceAll(strings.Join(prose, " "), variationMark, " "))
}

// SetText replaces the words of the comment, and keeps its commands.
func (n *Node) SetText(text string) {
	parts := []string{text}
	for c := range commands(n.Comment) {
		parts = append(parts, n.Comment[c.start:c.end])
	}
	n.Comment = join(parts...)
}

// Command returns the value of a command in the comment, such as "0.17" for
// "eval" in [%eval 0.17], or "" if there is none.
func (n *Node) Command(name string) string {
	for c := range commands(n.Comment) {
		if c.name == name {
			return c.value
		}
	}
	return ""
}

// SetCommand adds a command to the comment, or changes its value. An empty value
// removes it.
func (n *Node) SetCommand(name, value string) {
	text := ""
	if value != "" {
		text = "[%" + name + " " + value + "]"
	}
	for c := range commands(n.Comment) {
		if c.name == name {
			n.Comment = join(n.Comment[:c.start], text, n.Comment[c.end:])
			return
		}
	}
	first, _, _ := strings.Cut(n.Comment, variationMark) // other programs look for it next to the move
	n.Comment = join(first, text, n.Comment[len(first):])
}

// Clock returns the time that the player had left after the move, from the
// comment's [%clk h:mm:ss], and whether there is one.
func (n *Node) Clock() (time.Duration, bool) {
	fields := strings.Split(strings.Replace(n.Command("clk"), ",", ".", 1), ":")
	if len(fields) < 2 || len(fields) > 3 {
		return 0, false
	}
	text := ""
	for i, field := range fields {
		if field == "" || strings.Trim(field, "0123456789.") != "" {
			return 0, false
		}
		text += field + string("hms"[3-len(fields)+i])
	}
	left, err := time.ParseDuration(text)
	return left, err == nil
}

// SetClock records the time left after the move, to the millisecond.
func (n *Node) SetClock(left time.Duration) {
	ms := max(0, left.Milliseconds())
	fraction := strings.TrimRight(fmt.Sprintf(".%03d", ms%1000), ".0")
	n.SetCommand("clk", fmt.Sprintf("%d:%02d:%02d%s", ms/3_600_000, ms/60_000%60, ms/1000%60, fraction))
}
