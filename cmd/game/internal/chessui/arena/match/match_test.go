package match

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/uci"
)

// TestMain lets the test binary stand in for an engine: "BINARY engine BEHAVIOUR".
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

func pretend(behaviour string) {
	switch behaviour {
	case "valid":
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
		case command == "go" && behaviour == "cheats":
			fmt.Println("bestmove a1h8")
		case command == "go" && behaviour == "runs-on":
			fmt.Println("info depth 20 nodes 5000000")
		case command == "setoption" && strings.Contains(lines.Text(), "Very Risky"):
			fmt.Println("info string ERROR: too risky")
		case command == "go" && behaviour == "crashes":
			return
		}
	}
}

func standIn(behaviour string, options ...string) Engine {
	return Engine{Command: os.Args[0] + " engine " + behaviour, Options: options}
}

func between(first, second Engine, games int) *Match {
	return &Match{Engines: [2]Engine{first, second}, Games: games, Concurrency: 2, Control: Control{Nodes: 300}, Seed: 1, Warn: func(text.Message) {}}
}

func play(t *testing.T, m *Match, tally *stats.Tally) (outcomes []stats.Outcome) {
	t.Helper()
	err := m.Run(t.Context(), tally, func(o stats.Outcome) error {
		outcomes = append(outcomes, o)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(outcomes, func(a, b stats.Outcome) int { return a.Round - b.Round })
	return outcomes
}

func TestPairsShareAnOpeningAndSwapColours(t *testing.T) {
	t.Parallel()
	var tally stats.Tally
	outcomes := play(t, between(standIn("valid", "hash=1"), Engine{Command: "random"}, 4), &tally)
	opening := func(round int) []chess.Move { return outcomes[round].Game.Moves()[:openingPlies] }
	if !slices.Equal(opening(0), opening(1)) || slices.Equal(opening(1), opening(2)) {
		t.Errorf("openings: %v, %v, %v", opening(0), opening(1), opening(2))
	}
	if tally.Wins != 4 || outcomes[0].Game.State() != chess.WhiteWins || outcomes[1].Game.State() != chess.BlackWins {
		t.Errorf("got %+v", tally)
	}
}

func TestForfeitsLoseAndAreCounted(t *testing.T) {
	for behaviour, forfeit := range map[string]stats.Forfeit{"cheats": stats.IllegalMove, "crashes": stats.Crash, "sleeps": stats.Timeout} {
		t.Run(behaviour, func(t *testing.T) {
			t.Parallel()
			m := between(standIn(behaviour), Engine{Command: "random"}, 3)
			m.Openings = []*chess.Game{chess.NewGame()}
			if forfeit == stats.Timeout {
				m.Games, m.Control.Clock.Base = 1, time.Millisecond
			}
			var tally stats.Tally
			if play(t, m, &tally); tally.Score() != 0 || tally.Forfeits[0][forfeit] != m.Games {
				t.Errorf("%+v", tally)
			}
		})
	}
}

func TestEnginesThatCannotStart(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		engine Engine
		says   string
		misuse bool
	}{
		{Engine{Command: "no-such-engine"}, "no such program", false}, {Engine{}, "no such program", false},
		{standIn("absent"), "does not answer as a UCI engine", false},
		{Engine{Command: "robot:9"}, "a level from", true}, {Engine{Command: "robot:"}, "a level from", true},
		{standIn("valid", "Wings=2"), "does not take", true}, {standIn("valid", "Hash"), "does not take", true},
		{standIn("valid", "Hash=0"), "would ignore", true}, {standIn("valid", "Ponder=1"), "true or false", true},
		{standIn("cheats", "Style=Risky"), "Solid or Very Risky", true},
		{Engine{Command: "robot", Options: []string{"Hash=1"}}, "does not take", true},
	} {
		err := between(test.engine, Engine{Command: "random"}, 1).Run(t.Context(), new(stats.Tally), nil)
		usage, misuse := errors.AsType[subcmd.UsageError](err)
		if misuse != test.misuse || !strings.Contains(fmt.Sprint(err, usage.Causes), test.says) {
			t.Errorf("%v: %v", test.engine, err)
		}
	}
}

func TestWarningsAreGivenOnce(t *testing.T) {
	for says, engine := range map[string]Engine{
		"UCI_LimitStrength=true": standIn("cheats", "uci_elo=5"),
		"ERROR: too risky":       standIn("cheats", "style=very risky", "UCI_Elo=5", "UCI_LimitStrength=TRUE"),
		"far beyond":             standIn("runs-on"),
	} {
		t.Run(says, func(t *testing.T) {
			if t.Parallel(); testing.Short() && says == "far beyond" {
				t.Skip("waits for an engine that does not answer")
			}
			var warnings []string
			var tally stats.Tally
			m := between(engine, Engine{Command: "random"}, 2)
			m.Openings, m.Warn = []*chess.Game{chess.NewGame()}, func(cause text.Message) { warnings = append(warnings, cause.In(text.English)) }
			if play(t, m, &tally); len(warnings) != 1 || !strings.Contains(warnings[0], says) || tally.Losses != 2 {
				t.Errorf("%q, %+v", warnings, tally)
			}
		})
	}
}

func TestASilentEngineIsGivenUpWithinHalfAMinute(t *testing.T) {
	if timeout := (turn{control: Control{Nodes: math.MaxInt32}}).timeout(); timeout > 25*time.Second {
		t.Error(timeout)
	}
}

func TestChess960NeedsAnEngineThatPlaysIt(t *testing.T) {
	t.Parallel()
	var tally stats.Tally
	m := between(standIn("valid", "Hash=1"), Engine{Command: "random"}, 2)
	m.Chess960 = true
	if outcomes := play(t, m, &tally); !outcomes[0].Game.IsChess960() || tally.Forfeits != (stats.Tally{}).Forfeits {
		t.Errorf("%v, %+v", outcomes[0].Game, tally)
	}
	m.Engines[0] = standIn("cheats")
	if err := m.Run(t.Context(), new(stats.Tally), nil); err == nil || !strings.Contains(err.Error(), "does not play Chess960") {
		t.Error(err)
	}
}
