package review

import (
	"fmt"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// Annotate adds to a record the verdicts on its main line: an evaluation after
// each move, in the form that chess sites read, and for a mistake its glyph and
// a better line. Annotating twice gives the same as once.
func Annotate(record *pgn.Game, verdicts []robot.Verdict) {
	sign(record)
	for i, v := range verdicts {
		m := &record.Moves[i]
		m.Comment = strings.Trim(evalCommand(v)+" "+withoutEval(m.Comment), " ")
		if v.Grade == robot.Good {
			continue
		}
		if !judged(m) {
			m.NAGs = append(m.NAGs, NAG(v.Grade))
		}
		if !suggests(m, v.Best.Move()) {
			var better []pgn.Move
			for _, move := range head(v.Best, shownPlies) {
				better = append(better, pgn.Move{Move: move})
			}
			m.Variations = append(m.Variations, better)
		}
	}
}

// annotate is [Annotate], with the reason for each mistake after what the annotator wrote on the move.
func (r Report) annotate(record *pgn.Game, language text.Language) {
	Annotate(record, r.Verdicts)
	for i, reasons := range coach.ExplainGame(r.Verdicts) {
		if r.Verdicts[i].Grade == robot.Good && reasons == nil {
			continue
		}
		sentence, ok := explanation{r.Verdicts[i], reasons, r.Notation}.sentence()
		if m, words := &record.Moves[i], sentence.In(language); ok && !strings.Contains(strings.Join(strings.Fields(m.Comment), " "), words) {
			beforeVariations, _, _ := strings.Cut(m.Comment, "\f")
			m.Comment = strings.TrimLeft(beforeVariations+" ", " ") + words + m.Comment[len(beforeVariations):]
		}
	}
}

// sign adds the program to the annotators.
func sign(record *pgn.Game) {
	const tag, program = "Annotator", "game"
	switch earlier := record.Tag(tag); {
	case strings.Trim(earlier, "? ") == "":
		record.SetTag(tag, program)
	case !slices.Contains(strings.Split(earlier, ", "), program):
		record.SetTag(tag, earlier+", "+program)
	}
}

// evalCommand gives the worth of the position after the move, so a mate is one
// move nearer for the side that has just moved.
func evalCommand(v robot.Verdict) string {
	score := after(v)
	moves, mate := v.Played.Score.Mate()
	switch {
	case !mate:
		return fmt.Sprintf("[%%eval %.2f]", float64(score)/100)
	case moves == 1:
		return ""
	case moves > 0:
		moves--
	}
	if v.Position.Turn() == chess.Black {
		moves = -moves
	}
	return fmt.Sprintf("[%%eval #%d]", moves)
}

func withoutEval(comment string) string {
	before, rest, _ := strings.Cut(comment, "[%eval")
	_, rest, _ = strings.Cut(rest, "]")
	return strings.Trim(before+rest, " ") // other white space has a meaning: see [pgn.Move]
}

// judged reports whether an earlier annotator has graded the move.
func judged(m *pgn.Move) bool {
	return slices.ContainsFunc(m.NAGs, func(nag pgn.NAG) bool { return nag >= pgn.Good && nag <= pgn.Dubious })
}

func suggests(m *pgn.Move, move chess.Move) bool {
	return slices.ContainsFunc(m.Variations, func(line []pgn.Move) bool { return len(line) > 0 && line[0].Move == move })
}
