package solver_test

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"testing"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// resumeProof runs a proof from a state. It returns the tree, the positions
// examined, and the state as it was after so many of them.
func resumeProof(t *testing.T, rules mastermind.Variant, state []byte, saveAt int64) (tree []byte, positions int64, saved []byte) {
	t.Helper()
	var builder *solver.Builder
	var out bytes.Buffer
	builder = newBuilder(t, rules, solver.Optimal, solver.Options{Threads: 1, Progress: func(p solver.Progress) {
		if positions = p.Positions; positions >= saveAt && out.Len() == 0 {
			if err := builder.SaveState(&out); err != nil {
				t.Error(err)
			}
		}
	}})
	if state != nil {
		if err := builder.RestoreState(bytes.NewReader(state)); err != nil {
			t.Fatal(err)
		}
	}
	strategy, _, err := builder.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	tree, _ = strategy.MarshalJSON()
	return tree, positions, out.Bytes()
}

func TestAProofResumesToTheSameTreeWithLessWork(t *testing.T) {
	rules := mastermind.Variant{Rules: size(4, 6)}
	want, whole, _ := resumeProof(t, rules, nil, 0)
	_, _, state := resumeProof(t, rules, nil, whole*2/3)
	if got, rest, _ := resumeProof(t, rules, state, 0); !bytes.Equal(got, want) || rest > whole*2/3 {
		t.Errorf("same tree: %t; %d positions of %d", bytes.Equal(got, want), rest, whole)
	}
}

func finishedState(tb testing.TB, rules mastermind.Variant) []byte {
	tb.Helper()
	var state bytes.Buffer
	builder := newBuilder(tb, rules, solver.Optimal, solver.Options{})
	if _, _, err := builder.Run(tb.Context()); err != nil || builder.SaveState(&state) != nil {
		tb.Fatal(err)
	}
	return state.Bytes()
}

func TestABadStateIsRefusedAndLeavesNothing(t *testing.T) {
	rules := mastermind.Variant{Rules: noRepeats(4, 5)}
	state, want := finishedState(t, rules), build(t, rules.Rules, solver.Optimal, solver.Options{}).Total
	changed := slices.Clone(state)
	changed[len(changed)-40]++ // the cost of the last record
	for name, c := range map[string]struct {
		state []byte
		want  error
	}{
		"text":          {[]byte("Dear diary, today I broke a code."), solver.ErrNotAState},
		"empty":         {nil, solver.ErrNotAState},
		"cut":           {state[:len(state)-1], solver.ErrDamagedState},
		"changed":       {changed, solver.ErrDamagedState},
		"other size":    {finishedState(t, mastermind.Variant{Rules: size(3, 3)}), solver.ErrOtherProof},
		"other guesses": {finishedState(t, distinct(4, 5)), solver.ErrOtherProof},
	} {
		builder := newBuilder(t, rules, solver.Optimal, solver.Options{})
		if err := builder.RestoreState(bytes.NewReader(c.state)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
		if strategy, _, err := builder.Run(t.Context()); err != nil || strategy.Total != want {
			t.Errorf("%s: then %v, %v", name, strategy, err)
		}
	}
}

func FuzzRestoreState(f *testing.F) {
	rules := mastermind.Variant{Rules: size(3, 4)}
	f.Add(finishedState(f, rules))
	f.Fuzz(func(t *testing.T, state []byte) {
		builder := newBuilder(t, rules, solver.Optimal, solver.Options{Threads: 1})
		restored := builder.RestoreState(bytes.NewReader(state))
		if strategy, _, err := builder.Run(context.Background()); err != nil || strategy.Total != 206 {
			t.Errorf("restored with %v: got %v, %v", restored, strategy, err)
		}
	})
}
