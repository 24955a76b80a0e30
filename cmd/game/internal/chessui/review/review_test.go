package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/robot"
)

// foolsMate returns a game with verdicts made up for it, so that the words are
// tested apart from the robot's opinions.
func foolsMate(t *testing.T) (*pgn.Game, []robot.Verdict) {
	t.Helper()
	record, err := pgn.NewReader(strings.NewReader("1. f3 {[%clk 0:05:00] [%eval 9]} e5 2. g4 Qh4# 0-1")).Read()
	if err != nil {
		t.Fatal(err)
	}
	game, err := record.Replay()
	if err != nil {
		t.Fatal(err)
	}
	var verdicts []robot.Verdict
	for i, score := range []robot.Score{-60, 140, robot.MateIn(-1), robot.MateIn(1)} {
		line := robot.Line{Moves: game.Moves()[i:], Score: score}
		verdicts = append(verdicts, robot.Verdict{Position: game.Positions()[i], Played: line, Best: line})
	}
	e4, _ := chess.ParseUCI("e2e4")
	verdicts[0].Grade, verdicts[0].Best = robot.Inaccuracy, robot.Line{Moves: []chess.Move{e4}, Score: 30}
	verdicts[2].Grade, verdicts[2].Best = robot.Blunder, robot.Line{Moves: []chess.Move{e4}, Score: -140}
	return record, verdicts
}

func TestReport(t *testing.T) {
	record, verdicts := foolsMate(t)
	game, err := record.Replay()
	if err != nil {
		t.Fatal(err)
	}
	report := review.Report{Game: game, Verdicts: verdicts, Notation: chess.French}
	white, _ := coach.Accuracy(verdicts, chess.White)
	want := fmt.Sprintf("Précision : Blancs %.0f ", white) + `%, Noirs 100 %
Les moments clés :
1. f3?!        imprécision (+0.30 → -0.60) ; mieux : 1. e4
2. g4??        gaffe (-1.40 → #-1) ; mieux : 2. e4
  g4 permet un mat en 1 coup : Dh4#.
Blancs : 1 imprécision, 0 erreur, 1 gaffe
Noirs : 0 imprécision, 0 erreur, 0 gaffe
Évaluation en pions (+ : avantage aux Blancs, - : aux Noirs)
+4 ┤
+3 ┤
+2 ┤
+1 ┤
 0 ┼────
-1 ┤▀███
-2 ┤ ▀██
-3 ┤  ██
-4 ┤  ██
      ?
    1`
	got := text.Join("\n", append(report.Summary(), report.Details(0, false)...)...).In(text.French)
	if diff := cmp.Diff(want, got[max(0, strings.Index(got, "Précision")):]); diff != "" {
		t.Error(diff)
	}
	plain := text.Join("\n", report.Details(0, true)...).In(text.English)
	if strings.Contains(plain, "█") || !strings.Contains(plain, "After move 2: #-1") {
		t.Errorf("for a screen reader:\n%s", plain)
	}
}

func TestChartFitsTheScreen(t *testing.T) {
	_, verdicts := foolsMate(t)
	for _, plies := range []int{1, 34, 35, 1000} {
		for _, line := range (review.Report{Verdicts: slices.Repeat(verdicts[1:2], plies)}).Details(40, false)[1:] {
			if got := line.In(text.French); utf8.RuneCountInString(got) >= 40 {
				t.Errorf("%d plies: %q is too wide", plies, got)
			}
		}
	}
}

func TestAnnotateTwiceIsOnce(t *testing.T) {
	record, verdicts := foolsMate(t)
	const want = "1. f3 $6 {[%eval -0.60] [%clk 0:05:00]} (1. e4) 1... e5 {[%eval -1.40]} 2. g4 $4 {[%eval #-1]} (2. e4) 2... Qh4# 0-1"
	for range 2 {
		review.Annotate(record, verdicts)
		var out strings.Builder
		if err := pgn.Write(&out, record); err != nil || !strings.HasSuffix(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("%v:\n%s", err, &out)
		}
	}
}

func TestEveryReasonHasItsOwnWords(t *testing.T) {
	e4, _ := chess.ParseUCI("e2e4")
	withPiece := []robot.Reason{robot.Improves, robot.Develops, robot.SavesPiece, robot.Sacrifices, robot.Trades, robot.WinsMaterial, robot.Promotes}
	seen := map[string]bool{}
	for reason := range robot.Mates + 1 {
		advice := robot.Advice{Line: robot.Line{Moves: []chess.Move{e4}}, Reason: reason}
		if slices.Contains(withPiece, reason) {
			advice.Piece = chess.Queen
		}
		got := review.Advice(chess.StartingPosition(), advice, chess.French).In(text.French)
		if seen[got] || !strings.HasPrefix(got, "Conseil : e4 (e2e4) ") || strings.Contains(got, ") .") || strings.Contains(got, "{") {
			t.Errorf("%v: %q", reason, got)
		}
		seen[got] = true
	}
}
