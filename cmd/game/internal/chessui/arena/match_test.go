package arena

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/uci"
)

// TestMain lets the test binary stand in for an engine: "BINARY engine HABIT".
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "engine" {
		pretend(os.Args[2])
		return
	}
	// A program built with -race otherwise sleeps for a second as it exits.
	if err := os.Setenv("GORACE", "atexit_sleep_ms=0"); err != nil {
		panic(err)
	}
	m.Run()
}

func pretend(habit string) {
	switch habit {
	case "sound":
		_ = uci.Serve(context.Background(), os.Stdin, os.Stdout, uci.Options{Now: time.Now})
		return
	case "absent":
		return
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch command, _, _ := strings.Cut(lines.Text(), " "); {
		case command == "uci":
			fmt.Println("option name Style type combo default Solid var Solid var Very Risky\noption name UCI_Elo type spin default 1 min 1 max 9")
			fmt.Println("option name UCI_LimitStrength type check default false\nuciok")
		case command == "isready":
			fmt.Println("readyok")
		case command == "go" && habit == "cheats":
			fmt.Println("bestmove a1h8")
		case command == "go" && habit == "runs-on":
			fmt.Println("info depth 20 nodes 5000000")
		case command == "setoption" && strings.Contains(lines.Text(), "Very Risky"):
			fmt.Println("info string ERROR: too risky")
		case command == "go" && habit == "crashes":
			return
		}
	}
}

func standIn(habit string, options ...string) Entrant {
	return Entrant{Engine: os.Args[0] + " engine " + habit, Options: options}
}

func between(first, second Entrant, games int) *Match {
	return &Match{Entrants: [2]Entrant{first, second}, Games: games, Concurrency: 2, Control: Control{Nodes: 300}, Seed: 1}
}

func play(t *testing.T, m *Match, tally *Tally) (outcomes []Outcome, record *bytes.Buffer) {
	t.Helper()
	record = new(bytes.Buffer)
	err := m.Run(t.Context(), tally, func(o Outcome) error {
		outcomes = append(outcomes, o)
		return m.Record(record, o)
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(outcomes, func(a, b Outcome) int { return a.Round - b.Round })
	return outcomes, record
}

func TestPairsShareAnOpeningAndSwapColours(t *testing.T) {
	t.Parallel()
	var tally Tally
	outcomes, _ := play(t, between(standIn("sound", "hash=1"), Entrant{Engine: "random"}, 4), &tally)
	opening := func(round int) []chess.Move { return outcomes[round].Game.Moves()[:openingPlies] }
	if !slices.Equal(opening(0), opening(1)) || slices.Equal(opening(1), opening(2)) {
		t.Errorf("openings: %v, %v, %v", opening(0), opening(1), opening(2))
	}
	if tally.Wins != 4 || outcomes[0].Game.State() != chess.WhiteWins || outcomes[1].Game.State() != chess.BlackWins {
		t.Errorf("got %+v", tally)
	}
}

func TestFaultsLoseAndAreCounted(t *testing.T) {
	for habit, fault := range map[string]Fault{"cheats": IllegalMove, "crashes": Crash, "sleeps": Timeout} {
		t.Run(habit, func(t *testing.T) {
			t.Parallel()
			m := between(standIn(habit), Entrant{Engine: "random"}, 3)
			m.Openings = []*chess.Game{chess.NewGame()}
			if fault == Timeout {
				m.Games, m.Control.Clock.Base = 1, time.Millisecond
			}
			var played, read Tally
			_, record := play(t, m, &played)
			if err := m.Resume(record, &read); err != nil {
				t.Fatal(err)
			}
			if played.Losses != m.Games || played.Faults[0][fault] != m.Games || read.Faults != played.Faults {
				t.Errorf("played %+v, read back %+v", played, read)
			}
		})
	}
}

func TestResumingPlaysTheSameMatch(t *testing.T) {
	t.Parallel()
	robots := func(games int) *Match { return between(Entrant{Engine: "robot:2"}, Entrant{Engine: "robot:1"}, games) }
	var whole, resumed Tally
	want, _ := play(t, robots(3), &whole)
	_, record := play(t, robots(2), new(Tally))
	recorded := record.String()

	m := robots(3)
	m.Seed++
	if err := m.Resume(record, &resumed); err != nil {
		t.Fatal(err)
	}
	got, _ := play(t, m, &resumed)
	if len(got) != 1 || !slices.Equal(got[0].Game.Moves(), want[2].Game.Moves()) || resumed.Score() != whole.Score() {
		t.Errorf("resumed as %+v, want %+v", resumed, whole)
	}
	m.Control.Nodes++
	if err := m.Resume(strings.NewReader(recorded), new(Tally)); !errors.As(err, new(*ForeignGameError)) {
		t.Errorf("with other limits: %v", err)
	}
}

func TestEntrantsThatCannotPlay(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		entrant Entrant
		want    Problem
	}{
		{Entrant{Engine: "no-such-engine"}, CannotRun}, {Entrant{}, CannotRun}, {standIn("absent"), NotUCI},
		{Entrant{Engine: "robot:9"}, BadLevel}, {Entrant{Engine: "robot:"}, BadLevel},
		{standIn("sound", "Wings=2"), BadOption}, {standIn("sound", "Hash"), BadOption},
		{standIn("sound", "Hash=0"), BadValue}, {standIn("sound", "Ponder=1"), BadValue}, {standIn("cheats", "Style=Risky"), BadValue},
		{Entrant{Engine: "robot", Options: []string{"Hash=1"}}, BadOption},
	} {
		err := between(test.entrant, Entrant{Engine: "random"}, 1).Run(t.Context(), new(Tally), nil)
		if bad, ok := errors.AsType[*StartError](err); !ok || bad.Problem != test.want {
			t.Errorf("%v: %v", test.entrant, err)
		}
	}
}

func TestDoubtsAreReportedOnce(t *testing.T) {
	for says, entrant := range map[string]Entrant{
		"UCI_LimitStrength=true": standIn("cheats", "uci_elo=5"),
		"ERROR: too risky":       standIn("cheats", "style=very risky", "UCI_Elo=5", "UCI_LimitStrength=TRUE"),
		"far beyond":             standIn("runs-on"),
	} {
		t.Run(says, func(t *testing.T) {
			if t.Parallel(); testing.Short() && says == "far beyond" {
				t.Skip("waits for an engine that does not answer")
			}
			var warnings []string
			var tally Tally
			m := between(entrant, Entrant{Engine: "random"}, 2)
			m.Openings, m.Warn = []*chess.Game{chess.NewGame()}, func(cause text.Message) { warnings = append(warnings, cause.In(text.English)) }
			if play(t, m, &tally); len(warnings) != 1 || !strings.Contains(warnings[0], says) || tally.Losses != 2 {
				t.Errorf("%q, %+v", warnings, tally)
			}
		})
	}
}

func TestASilentEngineIsGivenUpWithinHalfAMinute(t *testing.T) {
	if patience := (turn{control: Control{Nodes: math.MaxInt32}}).patience(); patience > 25*time.Second {
		t.Error(patience)
	}
}

func TestWhatAnEngineIsTold(t *testing.T) {
	start, _ := chess.ParseFEN("4k3/8/8/8/8/8/8/4K2R w K -")
	game, _ := chess.Replay(start, []chess.Move{{From: chess.E1, To: chess.G1}})
	for e, want := range map[engine]string{{}: " moves e1g1", {chess960: true}: " moves e1h1"} {
		if got := e.positionCommand(game); !strings.HasSuffix(got, want) {
			t.Errorf("%q, want %q", got, want)
		}
	}
	if got := goCommand(turn{control: Control{MoveTime: 400 * time.Millisecond, Nodes: 7}}); got != "go movetime 400 nodes 7" {
		t.Error(got)
	}
}

func TestChess960NeedsAnEngineThatPlaysIt(t *testing.T) {
	t.Parallel()
	var tally Tally
	m := between(standIn("sound", "Hash=1"), Entrant{Engine: "random"}, 2)
	m.Chess960 = true
	if outcomes, _ := play(t, m, &tally); !outcomes[0].Game.IsChess960() || tally.Faults != (Tally{}).Faults {
		t.Errorf("%v, %+v", outcomes[0].Game, tally)
	}
	m.Entrants[0] = standIn("cheats")
	if bad, ok := errors.AsType[*StartError](m.Run(t.Context(), new(Tally), nil)); !ok || bad.Problem != NoChess960 {
		t.Error(bad)
	}
}

func TestStatistics(t *testing.T) {
	for _, test := range []struct {
		pattern       []int
		score, margin float64
	}{
		{[]int{2, 2, 0, 0}, 0.5, 1.96 * 0.5 / math.Sqrt(99)},
		{[]int{2, 2, 2, 0}, 0.75, 1.96 * 0.25 / math.Sqrt(99)},
		{[]int{2, 0, 1, 1}, 0.5, 0.03}, // the openings decided, or nothing did
		{[]int{2, 2, 2, 2}, 1, 0.03},
	} {
		var tally Tally
		for round, half := range slices.Repeat(test.pattern, 50) {
			tally.add(Outcome{Round: round, HalfPoints: half})
		}
		if tally.Score() != test.score || math.Abs(tally.Margin()-test.margin) > 1e-9 {
			t.Errorf("%v: %v ± %v, want %v ± %v", test.pattern, tally.Score(), tally.Margin(), test.score, test.margin)
		}
	}
	if got := math.Round(Elo(0.75)); got != 191 {
		t.Errorf("75%% is %v Elo", got)
	}
}
