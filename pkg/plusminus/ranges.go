package plusminus

import (
	"fmt"
	"slices"
	"strconv"

	"example.com/game/pkg/guessing"
)

// Range is the digits still possible at one position, both ends included.
type Range struct {
	Low, High int
}

// String returns the ends, such as "0-3", or the one digit left.
func (r Range) String() string {
	if r.Low == r.High {
		return strconv.Itoa(r.Low)
	}
	return fmt.Sprintf("%d-%d", r.Low, r.High)
}

func (r Range) size() int { return r.High - r.Low + 1 }

// allowedBy returns the digits that one turn allows at a position.
func allowedBy(turn Turn, position int) Range {
	digit := turn.Guess.at(position)
	switch turn.Answer.signs[position] {
	case greater:
		return Range{digit + 1, 9}
	case smaller:
		return Range{0, digit - 1}
	}
	return Range{digit, digit}
}

// Consistent returns nil if some secret gives all these answers. If none does,
// its [*guessing.ContradictionError] names the position and the turns in conflict.
func (r Rules) Consistent(history []Turn) error {
	_, err := r.ranges(history)
	return err
}

func (r Rules) ranges(history []Turn) ([]Range, error) {
	if err := r.Validate(); err != nil {
		return nil, err
	}
	ranges := slices.Repeat([]Range{{0, 9}}, r.Digits)
	for i, turn := range history {
		if err := r.Check(turn.Guess); err != nil {
			return nil, err
		}
		if err := r.checkLength(turn.Answer.signs); err != nil {
			return nil, err
		}
		for position := range ranges {
			ranges[position] = ranges[position].intersect(allowedBy(turn, position))
			if ranges[position].size() < 1 {
				return nil, contradiction(history[:i+1], position)
			}
		}
	}
	return ranges, nil
}

func (r Range) intersect(other Range) Range {
	return Range{max(r.Low, other.Low), min(r.High, other.High)}
}

// contradiction explains why the last turn leaves no digit at a position: it is
// impossible alone (above 9, below 0), or it misses the range of an earlier turn.
func contradiction(history []Turn, position int) error {
	last := allowedBy(history[len(history)-1], position)
	attempts := []int{len(history)}
	if last.size() > 0 {
		earlier := slices.IndexFunc(history, func(turn Turn) bool {
			return allowedBy(turn, position).intersect(last).size() < 1
		})
		attempts = []int{earlier + 1, len(history)}
	}
	return &guessing.ContradictionError{Attempts: attempts, Position: position + 1}
}

// Advice is an optimal next guess, with its reason.
type Advice struct {
	// Guess is the middle of each range.
	Guess Code
	// Ranges holds the digits still possible at each position.
	Ranges []Range
}

// String returns the guess and the ranges, such as "12 [0-3 2]".
func (a Advice) String() string { return fmt.Sprint(a.Guess, a.Ranges) }

// Advise returns an optimal guess after any history.
func Advise(rules Rules, history []Turn) (Advice, error) {
	ranges, err := rules.ranges(history)
	if err != nil {
		return Advice{}, err
	}
	middle := func(position int) int { return (ranges[position].Low + ranges[position].High) / 2 }
	return Advice{Guess: codeOf(rules.Digits, middle), Ranges: ranges}, nil
}
