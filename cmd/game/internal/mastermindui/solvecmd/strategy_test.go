package solvecmd

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

func TestAStoppedProofReportsItsBounds(t *testing.T) {
	for _, c := range []struct {
		bounds    solver.Bounds
		asJSON    bool
		statePath string
		want      string
	}{
		{solver.Bounds{Lower: 5, Best: 7}, false, "", "The search was stopped.\nBest total found: 7 guesses\nLower bound proved: 5 guesses\n"},
		{solver.Bounds{Lower: 5}, false, "state", "The search was stopped.\nLower bound proved: 5 guesses\nRun the same command to carry on.\n"},
		{solver.Bounds{Lower: 5, Best: 7}, true, "state", `{"lower":5,"best":7}` + "\n"},
	} {
		var out strings.Builder
		command := strategyCommand{Env: &subcmd.Env{Stdout: &out, Language: text.English}, asJSON: c.asJSON, statePath: c.statePath}
		if err := command.reportBounds(c.bounds); err != nil || out.String() != c.want {
			t.Errorf("%v: got %q, %v", c.bounds, &out, err)
		}
	}
}

// A process that is killed never reaches its last save.
func TestTheStateIsSavedBeforeTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		builder, _ := solver.NewBuilder(mastermind.Variant{Rules: mastermind.Rules{Pegs: 4, Colors: 4}}, solver.Optimal, solver.Options{})
		state := stateFile{filepath.Join(t.TempDir(), "state"), builder}
		if err := state.open(); err != nil {
			t.Fatal(err)
		}
		atStart, _ := os.ReadFile(state.path)
		defer state.saveRegularly(func(warning text.Message) { t.Error(warning) })()
		if _, _, err := builder.Run(t.Context()); err != nil {
			t.Fatal(err)
		}
		time.Sleep(2 * time.Second)
		if later, _ := os.ReadFile(state.path); len(later) <= len(atStart) {
			t.Errorf("the state went from %d to %d bytes", len(atStart), len(later))
		}
	})
}
