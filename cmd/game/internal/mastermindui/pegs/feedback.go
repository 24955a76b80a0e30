package pegs

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// InWords returns feedback for a sentence: "1 bien placé et 2 mal placés".
func InWords(f mastermind.Feedback) text.Message { return countsInWords.With(f.Exact, f.Misplaced) }

// Attempts names some attempts: "les tentatives 1 et 3".
func Attempts(numbers []int) text.Message { return attemptWords.Name(numbers...) }

// AttemptWords returns the forms of the game's word for an attempt, "tentative".
func AttemptWords() contest.AttemptWords { return attemptWords }

// TypeFeedback returns feedback as a player would type it: "2 1".
func (View) TypeFeedback(f mastermind.Feedback) text.Message {
	return text.Join(" ", text.Literal(f.Exact), text.Literal(f.Misplaced))
}

// ShowFeedback returns the two counts with their labels.
func (View) ShowFeedback(f mastermind.Feedback) text.Message {
	return labelledCounts.With(f.Exact, f.Misplaced)
}

// ShowHints returns the answer of a row, for a line of text. Marks are for the
// eye, so a screen reader gets words, and so does a terminal, whose board has them.
func (v View) ShowHints(hints mastermind.HintMode, row Row) text.Message {
	switch {
	case v.printsMarks(hints):
		return text.Literal(row.Marks)
	case !hints.Placed():
		return v.ShowFeedback(row.Feedback)
	}
	names := make([]text.Message, row.Marks.Len())
	for i := range names {
		names[i] = markNames[row.Marks.At(i)]
	}
	return text.Join(", ", names...)
}

func (v View) printsMarks(hints mastermind.HintMode) bool {
	return hints != mastermind.NumericHints && console.Pick(v.Console, false, true, false)
}

// OnTray draws marks in black on white. In a dark terminal's own colours, ● would
// look white and ○ black.
func OnTray(c *console.Console, marks text.Message) text.Message {
	const black, white = 16, 255
	return c.Paint(console.Ink(black, white).Or(console.Black, console.White), marks)
}

// MarksLegend explains the marks, where the screen shows some.
func (v View) MarksLegend(hints mastermind.HintMode) []text.Message {
	c := v.Console
	if hints == mastermind.NumericHints || c.Plain {
		return nil
	}
	margin := ""
	if c.Colored() && c.Width() >= play.WideScreen {
		margin = " "
	}
	key := func(mark mastermind.Mark) text.Message {
		return text.Join(" ", OnTray(c, text.Literal(mark).Between(margin, margin)), markNames[mark])
	}
	legend := text.Join(", ", key(mastermind.Exact), key(mastermind.Misplaced))
	if hints.Placed() || !c.Redraws() {
		return []text.Message{text.Join(", ", legend, key(mastermind.Absent))}
	}
	if legend := howManyNotWhich.With(legend); c.Columns(legend) <= c.Width() {
		return []text.Message{legend}
	}
	return []text.Message{legend}
}
