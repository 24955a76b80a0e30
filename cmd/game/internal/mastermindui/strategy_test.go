package mastermindui

import (
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind/solver"
)

func TestAStoppedProofReportsItsBounds(t *testing.T) {
	for _, c := range []struct {
		bounds solver.Bounds
		asJSON bool
		want   string
	}{
		{solver.Bounds{Lower: 5, Best: 7}, false, "The search was stopped.\nBest total found: 7 guesses\nLower bound proved: 5 guesses\n"},
		{solver.Bounds{Lower: 5}, false, "The search was stopped.\nLower bound proved: 5 guesses\n"},
		{solver.Bounds{Lower: 5, Best: 7}, true, `{"lower":5,"best":7}` + "\n"},
	} {
		var out strings.Builder
		run := strategyRun{Env: &subcmd.Env{Stdout: &out, Language: text.English}, asJSON: c.asJSON}
		if err := run.reportBounds(c.bounds); err != nil || out.String() != c.want {
			t.Errorf("%v: got %q, %v", c.bounds, &out, err)
		}
	}
}
