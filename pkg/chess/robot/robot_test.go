package robot_test

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

const middlegame = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

func newRobot(tb testing.TB, level robot.Level, seed uint64) *robot.Robot {
	tb.Helper()
	return must(robot.New(robot.Options{Level: level, HashMB: 1, Rand: rand.New(rand.NewPCG(seed, 0))}))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// gameFrom plays UCI moves from a FEN, or from the start if it is empty.
func gameFrom(fen, moves string) *chess.Game {
	start := chess.StartingPosition()
	if fen != "" {
		start = must(chess.ParseFEN(fen))
	}
	var list []chess.Move
	for word := range strings.FieldsSeq(moves) {
		list = append(list, must(chess.ParseUCI(word)))
	}
	return must(chess.Replay(start, list))
}

// playOut lets two robots play for some half-moves, or to the end.
func playOut(t *testing.T, white, black *robot.Robot, plies int) *chess.Game {
	game := chess.NewGame()
	for len(game.Moves()) < plies && game.State() == chess.Ongoing && game.ClaimDraw() != nil {
		player := [...]*robot.Robot{white, black}[game.Turn()]
		if err := game.Play(must(player.Play(t.Context(), game, robot.Limits{})).Move()); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestFindsTheMove(t *testing.T) {
	for _, test := range []struct{ name, fen, moves, want, score string }{
		{"back rank", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "", "a1a8", "#1"},
		{"smothered mate", "r6k/6pp/7N/8/8/1Q6/8/7K w - - 0 1", "", "b3g8", "#2"},
		{"quiet key", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "", "a1a6", "#2"},
		{"being mated", "7k/8/6K1/8/8/8/8/R7 b - - 0 1", "", "h8g8", "#-1"},
		{"knight promotion", "8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1", "", "e7e8n", ""},
		{"rook promotion, not stalemate", "8/k1P5/8/K7/8/8/8/8 w - - 0 1", "", "c7c8r", ""},
		{"mate on the hundredth half-move", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "", "a1a8", "#1"},
		{"pawn move before the fifty-move draw", "7k/8/8/8/8/8/P7/KR6 w - - 99 90", "", "a2a3 a2a4", ""},
		{"draw by repetition when lost", "1q2k3/8/8/8/8/8/7P/6NK w - - 0 1", "g1f3 e8e7 f3g1 e7e8 g1f3 e8e7 f3g1 e7e8", "g1f3", "+0.00"},
	} {
		got := must(newRobot(t, 8, 1).Analyse(t.Context(), gameFrom(test.fen, test.moves), robot.Limits{Nodes: 40_000}))
		if !slices.Contains(strings.Fields(test.want), got.Move().String()) || test.score != "" && got.Score.String() != test.score {
			t.Errorf("%s: got %v %v, want %s %s", test.name, got.Moves, got.Score, test.want, test.score)
		}
	}
}

func TestSameSeedSameGame(t *testing.T) {
	for level := robot.MinLevel; level < robot.MaxLevel && (level <= 4 || !testing.Short()); level++ {
		play := func(threads int) []chess.Move {
			r := must(robot.New(robot.Options{Level: level, Threads: threads, Rand: rand.New(rand.NewPCG(7, 0)), Now: time.Now}))
			return playOut(t, r, r, 40/int(level)).Moves()
		}
		if first, second := play(1), play(2); !slices.Equal(first, second) {
			t.Errorf("level %d played %v, then %v", level, first, second)
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	for _, level := range []robot.Level{1, 5, 8} {
		seen := map[chess.Move]bool{}
		for seed := range uint64(12) {
			seen[must(newRobot(t, level, seed).Play(t.Context(), nil, robot.Limits{Nodes: 1500})).Move()] = true
		}
		if len(seen) < 3 {
			t.Errorf("level %d opens only with %v", level, seen)
		}
	}
}

func TestLinesAreDistinctSortedAndLegal(t *testing.T) {
	game := gameFrom(middlegame, "")
	for _, threads := range []int{1, 3} {
		r := must(robot.New(robot.Options{HashMB: 1, Threads: threads}))
		got := must(r.Analyse(t.Context(), game, robot.Limits{Depth: 6, Lines: 4}))
		lines, firsts := append([]robot.Line{got.Line}, got.Alternatives...), map[chess.Move]bool{}
		for i, line := range lines {
			firsts[line.Move()] = true
			if _, err := chess.Replay(game.Position(), line.Moves); err != nil || i > 0 && line.Score > lines[i-1].Score {
				t.Errorf("%d threads, line %d of %v: out of order, or %v", threads, i, lines, err)
			}
		}
		if len(firsts) != 4 || got.Depth != 6 {
			t.Errorf("%d threads: got %v at depth %d, want 4 moves at depth 6", threads, lines, got.Depth)
		}
	}
}

func TestNeverOverrunsTheClock(t *testing.T) {
	// Each look at this clock takes a millisecond, like a slow machine.
	var now time.Time
	r := must(robot.New(robot.Options{HashMB: 1, Now: func() time.Time {
		now = now.Add(time.Millisecond)
		return now
	}}))
	game, left := gameFrom(middlegame, ""), 800*time.Millisecond
	for i := 0; i < 40 && game.State() == chess.Ongoing; i++ {
		before := now
		found := must(r.Play(t.Context(), game, robot.Limits{Clock: &robot.Clock{Remaining: left}}))
		if left -= now.Sub(before); left <= 0 || game.Play(found.Move()) != nil {
			t.Fatalf("move %d, %v, leaves %v", i, found.Move(), left)
		}
	}
}

func TestFullStrengthAnswersWithinThreeSeconds(t *testing.T) {
	var now time.Time
	r := must(robot.New(robot.Options{HashMB: 1, Now: func() time.Time {
		now = now.Add(20 * time.Millisecond)
		return now
	}}))
	if got := must(r.Play(t.Context(), gameFrom(middlegame, ""), robot.Limits{})); got.Elapsed >= 3*time.Second || got.Depth < 3 {
		t.Errorf("reached depth %d in %v", got.Depth, got.Elapsed)
	}
}

func TestCancellingStopsAtOnceWithALegalMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var nodes int64
	game := gameFrom(middlegame, "")
	limits := robot.Limits{Infinite: true, Progress: func(r robot.Result) {
		if r.Depth == 5 {
			nodes = r.Nodes
			cancel()
		}
	}}
	for range 2 { // the second time, it is cancelled from the start
		got, err := newRobot(t, 8, 1).Play(ctx, game, limits)
		if !errors.Is(err, context.Canceled) || game.Validate(got.Move()) != nil || got.Nodes > nodes+1000 {
			t.Errorf("got %v, %v, after %d nodes; cancelled at %d", got.Move(), err, got.Nodes, nodes)
		}
		nodes = 0
	}
}

func TestWrongInput(t *testing.T) {
	for _, options := range []robot.Options{{Level: 9}, {Level: -1}, {HashMB: -1}, {HashMB: robot.AddressableHashMB + 1}, {Threads: 1000}} {
		if _, err := robot.New(options); !errors.As(err, new(*robot.OptionError)) {
			t.Errorf("New(%+v): %v", options, err)
		}
	}
	var zero robot.Robot
	for _, test := range []struct {
		game   *chess.Game
		limits robot.Limits
		want   error
	}{
		{nil, robot.Limits{Depth: 1, Nodes: -1, MoveTime: -1, Lines: -1}, nil},
		{new(chess.Game), robot.Limits{Depth: 1, Lines: 1000}, nil},
		{nil, robot.Limits{MoveTime: time.Second}, robot.ErrNoClock},
		{nil, robot.Limits{Clock: &robot.Clock{}}, robot.ErrNoClock},
		{nil, robot.Limits{Moves: []chess.Move{{From: 200, To: 3}}}, robot.ErrNoMove},
		{gameFrom("", "f2f3 e7e5 g2g4 d8h4"), robot.Limits{}, robot.ErrNoMove},
	} {
		if _, err := zero.Play(t.Context(), test.game, test.limits); !errors.Is(err, test.want) {
			t.Errorf("Play(%+v): %v, want %v", test.limits, err, test.want)
		}
	}
}

func TestLevelsAreSavedAsNumbers(t *testing.T) {
	var levels []robot.Level
	if err := json.Unmarshal([]byte("[0,1,8]"), &levels); err != nil || string(must(json.Marshal(levels))) != "[0,1,8]" || levels[2].String() != "8" {
		t.Errorf("got %v, %v", levels, err)
	}
	for _, bad := range []string{"9", "-1", "1.5", `"hard"`} {
		if err := json.Unmarshal([]byte(bad), new(robot.Level)); err == nil || !strings.Contains(err.Error(), "from 1 to 8") {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func BenchmarkReply(b *testing.B) {
	game := gameFrom(middlegame, "")
	for level := robot.MinLevel; level <= robot.MaxLevel; level++ {
		b.Run(string(rune('0'+level)), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				r := must(robot.New(robot.Options{Level: level, Now: time.Now}))
				slowest = max(slowest, must(r.Play(b.Context(), game, robot.Limits{})).Elapsed)
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
