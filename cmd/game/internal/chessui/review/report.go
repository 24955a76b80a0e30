package review

import (
	"fmt"

	"example.com/game/cmd/game/internal/chessui/phrase"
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
	robot.Inaccuracy: {inaccuracy, "?!", pgn.Dubious},
	robot.Mistake:    {mistake, "?", pgn.Mistake},
	robot.Blunder:    {blunder, "??", pgn.Blunder},
}

// Report describes a reviewed game, a line at a time: the evaluation chart, the
// mistakes, and each side's totals.
func Report(verdicts []robot.Verdict, style Style) []text.Message {
	if len(verdicts) == 0 {
		return []text.Message{noMoves}
	}
	report := []text.Message{chartTitle}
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
		return append(report, noMistakes)
	}
	for side, n := range totals {
		report = append(report, totalsLine.With(phrase.Side(chess.Color(side)), n[robot.Inaccuracy], n[robot.Mistake], n[robot.Blunder]))
	}
	return report
}

func slip(v robot.Verdict, notation chess.Notation) text.Message {
	played := phrase.Numbered(v.Position, head(v.Played, 1), notation) + grades[v.Grade].glyph
	return slipLine.With(fmt.Sprintf("%-13s", played), grades[v.Grade].name,
		ForWhite(v.Position, v.Best.Score), after(v), phrase.Numbered(v.Position, head(v.Best, 3), notation))
}

// after returns White's score once the move has been played.
func after(v robot.Verdict) robot.Score { return ForWhite(v.Position, v.Played.Score) }

// What the player reads.
var (
	chartTitle = text.Message{
		FR: "Évaluation en pions (+ : avantage aux Blancs, - : aux Noirs)",
		EN: "Evaluation in pawns (+: White is better, -: Black is)",
	}
	noMoves    = text.Message{FR: "Aucun coup à analyser.", EN: "There is no move to review."}
	noMistakes = text.Message{FR: "Aucune erreur.", EN: "No mistakes."}
	slipLine   = text.Message{FR: "{0}  {1} ({2} → {3}) ; mieux : {4}", EN: "{0}  {1} ({2} → {3}); better: {4}"}
	totalsLine = text.Message{
		FR: "{0} : {1} {1|imprécision|imprécisions}, {2} {2|erreur|erreurs}, {3} {3|gaffe|gaffes}",
		EN: "{0}: {1} {1|inaccuracy|inaccuracies}, {2} {2|mistake|mistakes}, {3} {3|blunder|blunders}",
	}
	inaccuracy = text.Message{FR: "imprécision", EN: "inaccuracy"}
	mistake    = text.Message{FR: "erreur", EN: "mistake"}
	blunder    = text.Message{FR: "gaffe", EN: "blunder"}
)
