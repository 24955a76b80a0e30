package plusminus

import (
	"errors"
	"fmt"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/codec"
)

// ErrNothingNew reports that the known steps are all that the history proves.
var ErrNothingNew = errors.New("the history proves no new fact")

// Step is one deduction: the digits that are still possible at one position.
type Step struct {
	Position int   `json:"position"` // from 1
	Range    Range `json:"range"`
	// Attempts are the fewest that prove it, from 1 and in order: one or two.
	Attempts []int `json:"attempts"`
}

// String returns the fact and its proof, such as "digit 2 is 4 to 6, by attempts [1 3]".
func (s Step) String() string {
	return fmt.Sprintf("digit %d is %d to %d, by attempts %v", s.Position, s.Range.Low, s.Range.High, s.Attempts)
}

// UnmarshalJSON reads the fields, and refuses a position or attempts that no game has.
func (s *Step) UnmarshalJSON(data []byte) error {
	type fields Step
	return codec.UnmarshalChecked(data, (*fields)(s), func(f fields) error {
		if f.Position < 1 || f.Position > MaxDigits {
			return &guessing.RangeError{Name: "position", Value: f.Position, Min: 1, Max: MaxDigits}
		}
		return codec.CheckAttempts(f.Attempts)
	})
}

// Deduce returns the easiest step that is not among the known ones: that with
// the shortest proof, then with the fewest digits left. Once every position has
// had its step, it returns [ErrNothingNew]. If no secret gives these answers, the
// error is a [*guessing.ContradictionError].
func Deduce(rules Rules, history []Turn, known []Step) (Step, error) {
	ranges, err := rules.ranges(history)
	if err != nil {
		return Step{}, err
	}
	var steps []Step
	for i, left := range ranges {
		told := slices.ContainsFunc(known, func(s Step) bool { return s.Position == i+1 && s.Range == left })
		if !told && left != (Range{0, 9}) {
			steps = append(steps, Step{i + 1, left, shortestProof(history, i, left)})
		}
	}
	if len(steps) == 0 {
		return Step{}, ErrNothingNew
	}
	return slices.MinFunc(steps, func(a, b Step) int {
		if len(a.Attempts) != len(b.Attempts) {
			return len(a.Attempts) - len(b.Attempts)
		}
		return a.Range.size() - b.Range.size()
	}), nil
}

// shortestProof returns the attempt that leaves a range at a position, or else
// the two that give it an end each.
func shortestProof(history []Turn, position int, left Range) []int {
	first := func(proves func(Range) bool) int {
		return 1 + slices.IndexFunc(history, func(turn Turn) bool { return proves(allowedBy(turn, position)) })
	}
	if alone := first(func(r Range) bool { return r == left }); alone > 0 {
		return []int{alone}
	}
	low, high := first(func(r Range) bool { return r.Low == left.Low }), first(func(r Range) bool { return r.High == left.High })
	return []int{min(low, high), max(low, high)}
}
