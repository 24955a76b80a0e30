package arena

import (
	"math"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/chessui/arena/match"
	"example.com/game/cmd/game/internal/chessui/arena/stats"
)

func TestDefaultsFollowTheOtherFlags(t *testing.T) {
	m, cmd := &command{Match: match.Match{Control: match.Control{MoveTime: time.Second}, SPRT: &stats.SPRT{}}}, &cobra.Command{}
	cmd.Flags().String("movetime", "", "")
	if err := cmd.Flags().Set("movetime", "1"); err != nil || m.checkFlags(cmd) != nil {
		t.Fatal(err)
	}
	if m.Control != (match.Control{MoveTime: time.Second, Margin: time.Second}) || m.Games != sprtGames {
		t.Errorf("%+v, %d games", m.Control, m.Games)
	}
}

func TestSPRTFlag(t *testing.T) {
	for typed, want := range map[string][4]float64{
		"0,5": {0, 5, 0.05, 0.05}, "[-3.5, 1]": {-3.5, 1, 0.05, 0.05}, "0:5:0.1:0.2": {0, 5, 0.1, 0.2}, "beta=0.1 elo1=3 elo0=1": {1, 3, 0.05, 0.1},
		"5": {}, "5,5": {}, "0,NaN": {}, "0,Inf": {}, "0,5,0": {}, "0,5,.1,.5": {}, "0,5,.1,.1,1": {}, "elo=0 elo1=5": {},
	} {
		test := &stats.SPRT{}
		err := (sprtFlag{&test}).Set(typed)
		if got := [4]float64{test.Elo0, test.Elo1, test.Alpha, test.Beta}; got != want || (err != nil) != (want == [4]float64{}) {
			t.Errorf("%q is %v, %v", typed, got, err)
		}
	}
}

func FuzzSPRTFlag(f *testing.F) {
	f.Add("elo0=0,1")
	f.Fuzz(func(t *testing.T, typed string) {
		var test *stats.SPRT
		if (sprtFlag{&test}).Set(typed) == nil && math.IsNaN(test.LLR(stats.Pairs{0, 0, 1, 0, 9})) {
			t.Fatal(test)
		}
	})
}
