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
			fmt.Println("uciok")
		case command == "isready":
			fmt.Println("readyok")
		case command == "go" && habit == "cheats":
			fmt.Println("bestmove a1h8")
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
	text := record.String()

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
	if err := m.Resume(strings.NewReader(text), new(Tally)); !errors.As(err, new(*ForeignGameError)) {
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
		{Entrant{Engine: "robot", Options: []string{"Hash=1"}}, BadOption},
	} {
		err := between(test.entrant, Entrant{Engine: "random"}, 1).Run(t.Context(), new(Tally), nil)
		if bad, ok := errors.AsType[*StartError](err); !ok || bad.Problem != test.want {
			t.Errorf("%v: %v", test.entrant, err)
		}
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
