package guessing_test

import (
	"testing"

	"example.com/game/pkg/guessing"
)

func TestOnlyTheThreeLevelsAreValid(t *testing.T) {
	for level, want := range map[guessing.Level]bool{-1: false, guessing.Easy: true, guessing.Medium: true, guessing.Expert: true, 3: false} {
		if err := level.Validate(); (err == nil) != want {
			t.Errorf("level %d: %v, want valid: %v", level, err, want)
		}
	}
}

func TestNobodyPlaysAfterAResignation(t *testing.T) {
	contest := guessing.Contest[int, int]{Player: played(t, 1), Resigned: true}
	if next := contest.Next(); next != nil {
		t.Errorf("the next round is %v, want none", next)
	}
}
