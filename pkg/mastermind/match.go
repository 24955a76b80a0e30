package mastermind

import (
	"fmt"

	"example.com/game/pkg/guessing"
)

// Match is a series of rounds played for points.
type Match struct {
	Hints  HintMode
	Rounds []*Round
}

// Current returns the index of the first round still in play, or len(m.Rounds)
// when the match is over.
func (m Match) Current() int {
	for i, round := range m.Rounds {
		if round.Status() == guessing.Playing {
			return i
		}
	}
	return len(m.Rounds)
}

// Points returns what a round's last attempt earns: 1 for each misplaced peg, 3
// for each exact one, and 4 more with classic hints. No attempt earns nothing.
func (m Match) Points(round *Round) int {
	history := round.History()
	if len(history) == 0 {
		return 0
	}
	last := history[len(history)-1].Answer
	points := last.Misplaced + 3*last.Exact
	if m.Hints == ClassicHints {
		points += 4
	}
	return points
}

// Total returns the points of the rounds that are over.
func (m Match) Total() int {
	total := 0
	for _, round := range m.Rounds[:m.Current()] {
		total += m.Points(round)
	}
	return total
}

// Won reports whether more than half of the secrets are found.
func (m Match) Won() bool {
	found := 0
	for _, round := range m.Rounds {
		if round.Status() == guessing.Found {
			found++
		}
	}
	return 2*found > len(m.Rounds)
}

// String returns the score, such as "25 points after 2 of 3 rounds".
func (m Match) String() string {
	return fmt.Sprintf("%d points after %d of %d rounds", m.Total(), m.Current(), len(m.Rounds))
}

// ExtendDraft builds a guess a few pegs at a time. It reads text like
// [Rules.ParseCode] and adds those pegs to the draft; an overflow is a
// [*guessing.LengthError].
func (r Rules) ExtendDraft(draft Code, text string) (Code, error) {
	colors, err := Colors(r.Colors).ParseSymbols(text)
	if err != nil {
		return draft, err
	}
	if total := draft.Len() + len(colors); len(colors) == 0 || total > r.Pegs {
		return draft, &guessing.LengthError{Got: len(colors), Want: r.Pegs - draft.Len()}
	}
	return NewCode(append(draft.pegs[:draft.length], colors...)...)
}
