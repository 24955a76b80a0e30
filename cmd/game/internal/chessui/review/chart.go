package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

const (
	chartRows = 4 // on each side of the axis, one for each pawn
	gutter    = "    "
)

// chart draws a bar for each half-move, or for a few in a long game: up when
// White is better, down when Black is. Under it come a "?" for each mistake or
// blunder, and the move numbers.
func chart(verdicts []robot.Verdict, width int) []text.Message {
	room := max(cmp.Or(width, 80)-len(gutter)-2, 10)
	columns := slices.Collect(slices.Chunk(verdicts, (len(verdicts)+room-1)/room))
	var lines []string
	for row := chartRows; row >= -chartRows; row-- {
		line := fmt.Sprintf("%+2d ┤", row)
		if row == 0 {
			line = " 0 ┼"
		}
		for _, column := range columns {
			line += cell(after(column[len(column)-1]), row)
		}
		lines = append(lines, line)
	}
	var report []text.Message
	for _, line := range append(lines, marks(columns), moveNumbers(columns)) {
		if line = strings.TrimRight(line, " "); line != "" {
			report = append(report, text.Literal(line))
		}
	}
	return report
}

// cell returns the part of a bar that lies in a row, to the nearest half pawn.
func cell(score robot.Score, row int) string {
	half := "▄"
	if row < 0 {
		score, row, half = -score, -row, "▀"
	}
	switch filled := int(score) - 100*(row-1); {
	case row == 0:
		return "─"
	case filled >= 75:
		return "█"
	case filled >= 25:
		return half
	}
	return " "
}

func marks(columns [][]robot.Verdict) string {
	line := gutter
	for _, column := range columns {
		if slices.ContainsFunc(column, func(v robot.Verdict) bool { return v.Grade >= robot.Mistake }) {
			line += "?"
		} else {
			line += " "
		}
	}
	return line
}

// moveNumbers labels the first move, then every fifth that there is room for.
func moveNumbers(columns [][]robot.Verdict) string {
	line := ""
	for x, column := range columns {
		for _, v := range column {
			number := v.Position.FullmoveNumber()
			if line == "" || x > len(line) && number%5 == 0 && v.Position.Turn() == chess.White {
				line += strings.Repeat(" ", x-len(line)) + strconv.Itoa(number)
			}
		}
	}
	return gutter + line
}

// milestones gives the evaluation after every fifth move, and at the end.
func milestones(verdicts []robot.Verdict) (report []text.Message) {
	for i, v := range verdicts {
		if number := v.Position.FullmoveNumber(); number%5 == 0 && v.Position.Turn() == chess.Black || i == len(verdicts)-1 {
			report = append(report, afterMove.With(number, after(v)))
		}
	}
	return report
}
