package plusminus

import (
	"math"
	"testing"

	"example.com/game/pkg/guessing"
)

func TestParIsTheExpertsMean(t *testing.T) {
	for digits, want := range map[int]float64{0: 0, 1: 2.9, 4: 3.7517} {
		if got := (Rules{digits}).Par(); math.Abs(got-want) > 1e-9 {
			t.Errorf("%d digits: %v, want %v", digits, got, want)
		}
	}
}

func TestEveryPresetCanBeWonByTheBestPlay(t *testing.T) {
	for d := guessing.Difficulty(-1); d <= 4; d++ {
		for mode := guessing.Mode(-1); mode <= 3; mode++ {
			setup, ok := Preset(d, mode)
			if ok != (1 <= d && d <= 3 && 0 <= mode && mode <= 2) {
				t.Errorf("%v, %v: %v, %v", d, mode, setup, ok)
			}
			if ok && mode != guessing.DefenderMode && setup.Terms.Attempts < newAI(t, setup.Rules.Digits, guessing.Expert, 1).WorstCase() {
				t.Errorf("%v, %v: %v", d, mode, setup)
			}
		}
	}
}
