package robot_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/tablebase"
)

// White mates in 35, the longest win of queen against rook.
const longestQueenAgainstRook = "8/8/8/8/2r5/8/2k5/K6Q w - - 0 1"

var tables = sync.OnceValue(func() *tablebase.Tablebase { return tablebase.New(nil) })

func exactRobot(t *testing.T) *robot.Robot {
	t.Helper()
	if testing.Short() {
		t.Skip("solves an ending of four pieces")
	}
	r := newRobot(t, 6, 1)
	r.UseTables(tables())
	return r
}

func TestAnalysisIsExactWithTables(t *testing.T) {
	r := exactRobot(t)
	for _, test := range []struct{ name, fen, moves, want string }{
		{"the longest mate", longestQueenAgainstRook, "", "#35"},
		{"endless checks, or stalemate", "5k2/5r2/4Q3/6K1/8/8/8/8 b - - 0 1", "", "+0.00"},
		{"a third repetition", longestQueenAgainstRook, "h1h2 c2c1 h2h1 c1c2 h1h2 c2c1 h2h1", "+0.00"},
		{"too late for the fifty-move rule", strings.Replace(longestQueenAgainstRook, "0 1", "98 90", 1), "", "+0.00"},
	} {
		game := gameFrom(test.fen, test.moves)
		got := must(r.Analyse(t.Context(), game, robot.Limits{Depth: 2}))
		end := must(chess.Replay(game.Position(), got.Moves))
		if _, mate := got.Score.Mate(); got.Score.String() != test.want || mate != (end.Ending() == chess.ByCheckmate) {
			t.Errorf("%s: got %v after %v, want %s", test.name, got.Score, got.Moves, test.want)
		}
	}
	if advice := must(r.Advise(t.Context(), gameFrom(longestQueenAgainstRook, ""))); advice.Score != robot.MateIn(35) {
		t.Errorf("the advice is %v", advice)
	}
}

func TestEveryLineIsExactWithTables(t *testing.T) {
	r, game := exactRobot(t), gameFrom(longestQueenAgainstRook, "")
	choices := must(tables().Moves(t.Context(), game.Position()))
	got := must(r.Analyse(t.Context(), game, robot.Limits{Depth: 1, Lines: 99}))
	lines, outcomes := append([]robot.Line{got.Line}, got.Alternatives...), map[tablebase.Outcome]bool{}
	if len(lines) != len(choices) || !slices.IsSortedFunc(lines, func(a, b robot.Line) int { return int(b.Score - a.Score) }) {
		t.Fatalf("got %v for %d moves", lines, len(choices))
	}
	for _, line := range lines {
		c := choices[slices.IndexFunc(choices, func(c tablebase.Choice) bool { return c.Move == line.Move() })]
		if moves, mate := line.Score.Mate(); moves != int(c.Outcome)*c.MateIn() || !mate && line.Score != 0 {
			t.Errorf("%v scores %v, but is a %v", c.Move, line.Score, c.Result)
		}
		outcomes[c.Outcome] = true
	}
	if len(outcomes) != 3 {
		t.Errorf("the position shows only %v", outcomes)
	}
}

func TestPlayIgnoresTheTables(t *testing.T) {
	r, game := newRobot(t, 6, 1), gameFrom(longestQueenAgainstRook, "")
	r.UseTables(tablebase.New(nil).WithProgress(func(tablebase.Progress) { t.Error("a table is being solved") }))
	got, want := must(r.Play(t.Context(), game, robot.Limits{})), must(newRobot(t, 6, 1).Play(t.Context(), game, robot.Limits{}))
	if !slices.Equal(got.Moves, want.Moves) {
		t.Errorf("with tables it plays %v, and without %v", got.Moves, want.Moves)
	}
}

func TestAMissingTableIsSearched(t *testing.T) {
	r := newRobot(t, 6, 1)
	r.UseTables(tablebase.New(nil).WithoutSolving())
	got := must(r.Analyse(t.Context(), gameFrom(longestQueenAgainstRook, ""), robot.Limits{Depth: 2}))
	if _, mate := got.Score.Mate(); mate || got.Score <= 0 {
		t.Errorf("got %v", got.Score)
	}
}

func TestTheReviewIsExactWithTables(t *testing.T) {
	verdicts := must(exactRobot(t).Review(t.Context(), gameFrom(longestQueenAgainstRook, "h1e4"), robot.Limits{Depth: 1}))
	if v := verdicts[0]; v.Best.Score != robot.MateIn(35) || v.Played.Score >= 0 {
		t.Errorf("got %v", v)
	}
}

func TestNoTableIsSolvedForTheEndOfALine(t *testing.T) {
	r := newRobot(t, 6, 1)
	r.UseTables(tablebase.New(nil).WithProgress(func(tablebase.Progress) { t.Error("a table is being solved") }))
	must(r.Judge(t.Context(), gameFrom("7k/8/8/3r4/8/8/r7/3Q2K1 w - - 0 1", ""), chess.Move{From: chess.D1, To: chess.D2}, robot.Limits{Depth: 2}))
}
