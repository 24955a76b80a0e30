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

// join puts texts on one line, with single spaces.
func join(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// Text returns the comment without its commands, such as [%clk 0:05:00]: what a
// reader should be shown.
func (n *Node) Text() string {
	var prose []string
	end := 0
	for c := range commands(n.Comment) {
		prose, end = append(prose, n.Comment[end:c.start]), c.end
	}
	return join(append(prose, n.Comment[end:])...)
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
	n.Comment = join(n.Comment, text)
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
