package pegs

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// Layout draws the rows of a board on a terminal, with their pegs in the same columns.
//
// A mark that belongs to a peg touches that peg. Sorted marks belong to none, so
// they never come one to a peg: they are counted, apart from the row.
type Layout struct {
	view  View
	hints mastermind.HintMode
	spacing
}

type spacing struct {
	margin, gap string // inside a peg, and between two
	words       bool   // words are in full, rather than a letter each
	answer      answerLength
}

type answerLength int

const (
	longAnswer answerLength = iota
	shortAnswer
	tinyAnswer
)

// spacings go from the widest to the narrowest.
var spacings = []spacing{
	{gap: " ", words: true, answer: longAnswer},
	{gap: " ", words: true, answer: shortAnswer},
	{margin: " ", gap: " ", answer: longAnswer},
	{margin: " ", gap: " ", answer: shortAnswer},
	{margin: " ", answer: shortAnswer},
	{margin: " ", answer: tinyAnswer},
	{gap: " ", answer: tinyAnswer},
	{answer: tinyAnswer},
}

// Layout returns the widest layout whose rows fit in some columns.
func (v View) Layout(hints mastermind.HintMode, width int) Layout {
	// Both counts are plural in the longest answer.
	longest := NewRow(hints, v.ExampleCode(), mastermind.Turn{Guess: v.ExampleCode(), Answer: mastermind.Feedback{Exact: 2, Misplaced: 2}})
	layout := Layout{view: v, hints: hints}
	for _, layout.spacing = range spacings {
		if (!layout.words || v.kind() == mastermind.WordSymbols) && v.Console.Columns(layout.Row(longest)) <= width {
			break
		}
	}
	return layout
}

// Code draws a row with no answer.
func (l Layout) Code(code mastermind.Code) text.Message { return l.join(eachPeg(code, l.peg)) }

// Blank draws a row with one sign in each hole.
func (l Layout) Blank(sign string) text.Message {
	hole := l.view.Console.Paint(console.Faint, l.cell(text.Literal(sign)))
	return l.join(slices.Repeat([]text.Message{hole}, l.view.Pegs))
}

// Row draws a guess and its answer.
func (l Layout) Row(row Row) text.Message {
	c := l.view.Console
	if !l.hints.Placed() {
		return text.Join(" "+l.gap, l.Code(row.Guess), l.counts(row.Feedback))
	}
	cells := eachPeg(row.Guess, l.peg)
	for i, cell := range cells {
		cells[i] = text.Join("", cell, OnTray(c, text.Literal(row.Marks.At(i)).Between("", l.markMargin())))
	}
	return text.Join(l.markedGap(), cells...)
}

// join leaves a place for each mark, so that all rows line up.
func (l Layout) join(cells []text.Message) text.Message {
	if l.hints.Placed() {
		return text.Join(" "+l.markMargin()+l.markedGap(), cells...)
	}
	return text.Join(l.gap, cells...)
}

// markedGap keeps a mark nearer to its own peg than to the next.
func (l Layout) markedGap() string { return l.gap + l.margin }

// markMargin follows a round mark, which many fonts draw wider than a letter.
func (l Layout) markMargin() string {
	if l.view.Console.Colored() && l.gap != "" {
		return l.margin
	}
	return ""
}

func (l Layout) peg(color mastermind.Color) text.Message {
	if l.words {
		return l.view.Paint(color, l.cell(l.view.Name(color)))
	}
	return l.view.Paint(color, l.cell(l.view.Letter(color)))
}

// cell gives a symbol the width of a peg. Before its mark, a peg with no colour to
// outline it has its spaces on the left.
func (l Layout) cell(symbol text.Message) text.Message {
	c, width := l.view.Console, 1
	show := l.view.Letter
	if l.words {
		show = l.view.Name
	}
	for _, other := range l.view.eachSymbol(show) {
		width = max(width, c.Columns(other))
	}
	padding := strings.Repeat(" ", max(0, width-c.Columns(symbol)))
	if l.hints.Placed() && (!c.Colored() || l.view.kind() != mastermind.ColorSymbols) {
		return symbol.Between(l.margin+padding, "")
	}
	return symbol.Between(l.margin, padding+l.margin)
}

func (l Layout) counts(f mastermind.Feedback) text.Message {
	if l.hints == mastermind.NumericHints {
		return [...]text.Message{longAnswer: labelledCounts, shortAnswer: shortCounts, tinyAnswer: tinyCounts}[l.answer].With(f.Exact, f.Misplaced)
	}
	c := l.view.Console
	mark := func(mark mastermind.Mark) text.Message {
		if c.Colored() && l.answer != tinyAnswer {
			return OnTray(c, text.Literal(mark).Between(" ", " "))
		}
		return OnTray(c, text.Literal(mark))
	}
	exact, misplaced := mark(mastermind.Exact), mark(mastermind.Misplaced)
	switch l.answer {
	case longAnswer:
		return text.Join("  ", c.Pad(exactMarks.With(f.Exact, exact), c.Columns(exactMarks.With(2, exact))), misplacedMarks.With(f.Misplaced, misplaced))
	case shortAnswer:
		return text.Join("  ", text.Join(" ", text.Literal(f.Exact), exact), text.Join(" ", text.Literal(f.Misplaced), misplaced))
	}
	return text.Join(" ", text.Join("", text.Literal(f.Exact), exact), text.Join("", text.Literal(f.Misplaced), misplaced))
}
