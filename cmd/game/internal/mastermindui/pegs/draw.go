package pegs

import (
	"strings"

	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// Draw returns a numbered line for each row of a board that has the screen to itself.
func (v View) Draw(board Board) []text.Message { return v.DrawIn(board, v.Console.Width()) }

// DrawIn is [View.Draw] in some columns. Only a terminal's rows are sure to be one
// line each.
func (v View) DrawIn(board Board, width int) (lines []text.Message) {
	if !v.Console.Redraws() {
		return v.list(board, width)
	}
	layout := v.Layout(board.Hints, width-contest.NumberWidth)
	for i, row := range board.Rows {
		lines = append(lines, contest.Numbered(i+1, layout.Row(row)))
	}
	if board.Open {
		lines = append(lines, contest.Numbered(len(lines)+1, layout.Blank(contest.EmptyPlace)))
	}
	return lines
}

// list writes a board as text. A screen reader has no use for the empty row.
func (v View) list(board Board, width int) (lines []text.Message) {
	for i, row := range board.Rows {
		lines = append(lines, v.listRow(i+1, board.Hints, row, width))
	}
	if board.Open && !v.Console.Plain {
		blank := text.Literal(strings.Repeat("-", v.Pegs))
		answer := labelledCounts.With("-", "-")
		if board.Hints != mastermind.NumericHints {
			answer = blank
		}
		lines = append(lines, listedRow.With(len(lines)+1, blank, answer))
	}
	return lines
}

// listRow breaks a long row itself, so that no label is parted from its count.
func (v View) listRow(number int, hints mastermind.HintMode, row Row, width int) text.Message {
	const indent = "   "
	guess, answer := v.ShowCode(row.Guess), v.ShowHints(hints, row)
	if line := listedRow.With(number, guess, answer); v.Console.Columns(line) <= width {
		return line
	}
	return text.Join("\n", numberedGuess.With(number, guess), answer.Between(indent, ""))
}
