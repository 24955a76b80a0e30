package puzzle

import (
	"slices"
	"strconv"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
)

// Level is the reasoning that a puzzle needs, as [deduce.Effort] measures it.
//
//  1. One clue at a time, and one of them has none of the secret's colours (3 pegs, 5 colours).
//  2. One clue at a time, with no such gift (4 pegs, 5 colours).
//  3. Two clues must be read together, once (4 pegs, 6 colours).
//  4. Two clues must be read together, again and again (4 pegs, 6 colours).
//  5. Three clues or more must be read together (5 pegs, 6 colours).
type Level int

// The easiest level and the hardest.
const (
	MinLevel Level = 1
	MaxLevel Level = 5
)

var sizes = [...]mastermind.Rules{
	1: {Pegs: 3, Colors: 5},
	2: {Pegs: 4, Colors: 5},
	3: {Pegs: 4, Colors: 6},
	4: {Pegs: 4, Colors: 6},
	5: {Pegs: 5, Colors: 6},
}

// grade returns the level of clues that take these passes to solve.
func grade(clues []mastermind.Turn, passes []int) Level {
	hard := slices.DeleteFunc(slices.Clone(passes), func(together int) bool { return together == 1 })
	blank := func(clue mastermind.Turn) bool { return clue.Answer == mastermind.Feedback{} }
	switch {
	case len(hard) == 0 && slices.ContainsFunc(clues, blank):
		return 1
	case len(hard) == 0:
		return 2
	case slices.Max(hard) > 2:
		return 5
	case len(hard) == 1:
		return 3
	}
	return 4
}

// Validate returns a [*guessing.RangeError] unless l is one of the levels.
func (l Level) Validate() error {
	if l < MinLevel || l > MaxLevel {
		return &guessing.RangeError{Name: "level", Value: int(l), Min: int(MinLevel), Max: int(MaxLevel)}
	}
	return nil
}

// String returns the level's number.
func (l Level) String() string { return strconv.Itoa(int(l)) }

// UnmarshalJSON reads a number, which must be a level.
func (l *Level) UnmarshalJSON(data []byte) error {
	return codec.UnmarshalChecked(data, (*int)(l), func(n int) error { return Level(n).Validate() })
}

// Points returns what solving a puzzle earns: 10 for each level, less 3 for each
// wrong answer and 1 for each hint, and never under 1.
func (l Level) Points(wrongAnswers, hints int) int {
	return max(10*int(l)-3*wrongAnswers-hints, 1)
}
