package plusminus_test

import (
	"errors"
	"slices"
	"testing"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/plusminus"
)

func TestOfTwoEqualProofsTheOneThatLeavesFewerDigitsComesFirst(t *testing.T) {
	rules := plusminus.Rules{Digits: 3}
	step, err := plusminus.Deduce(rules, playedOut(rules, "999", "274"), nil)
	if want := "digit 2 is 8 to 9, by attempts [1]"; err != nil || step.String() != want {
		t.Errorf("got %v, %v; want %s", step, err, want)
	}
}

func TestAContradictionBlamesNoAnswerThatStillLeavesADigit(t *testing.T) {
	rules := plusminus.Rules{Digits: 1}
	// Under 6, under 4, then over 4: the first and the last agree on 5.
	history := append(playedOut(rules, "0", "6", "4"), playedOut(rules, "9", "4")...)
	err := rules.Consistent(history)
	if got, ok := errors.AsType[*guessing.ContradictionError](err); !ok || !slices.Equal(got.Attempts, []int{2, 3}) {
		t.Errorf("got %v, want attempts 2 and 3", err)
	}
}
