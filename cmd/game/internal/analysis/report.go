package analysis

import (
	"fmt"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// A Style says how to show a review.
type Style struct {
	Notation chess.Notation
	Width    int  // of the screen; 0 for 80 columns
	Plain    bool // figures rather than a chart, for a screen reader
}

var grades = [...]struct {
	name  text.Message
	glyph string
	nag   pgn.NAG
}{
	robot.Inaccuracy: {text.RobotInaccuracy, "?!", pgn.Dubious},
	robot.Mistake:    {text.RobotMistake, "?", pgn.Mistake},
	robot.Blunder:    {text.RobotBlunder, "??", pgn.Blunder},
}

// Report describes a reviewed game, a line at a time: the evaluation chart, the
// mistakes, and each side's totals.
func Report(verdicts []robot.Verdict, style Style) []text.Message {
	if len(verdicts) == 0 {
		return []text.Message{text.RobotNoMoves}
	}
	report := []text.Message{text.RobotChartTitle}
	if style.Plain {
		report = append(report, milestones(verdicts)...)
	} else {
		report = append(report, chart(verdicts, style.Width)...)
	}

	var totals [2][len(grades)]int
	var slips []text.Message
	for _, v := range verdicts {
		totals[v.Position.Turn()][v.Grade]++
		if v.Grade != robot.Good {
			slips = append(slips, slip(v, style.Notation))
		}
	}
	if report = append(report, slips...); len(slips) == 0 {
		return append(report, text.RobotNoMistakes)
	}
	for side, n := range totals {
		report = append(report, text.RobotTotals.With(text.ChessSide(chess.Color(side)), n[robot.Inaccuracy], n[robot.Mistake], n[robot.Blunder]))
	}
	return report
}

func slip(v robot.Verdict, notation chess.Notation) text.Message {
	played := Numbered(v.Position, head(v.Played, 1), notation) + grades[v.Grade].glyph
	return text.RobotSlip.With(fmt.Sprintf("%-13s", played), grades[v.Grade].name,
		ForWhite(v.Position, v.Best.Score), after(v), Numbered(v.Position, head(v.Best, 3), notation))
}

// after returns White's score once the move has been played.
func after(v robot.Verdict) robot.Score { return ForWhite(v.Position, v.Played.Score) }
