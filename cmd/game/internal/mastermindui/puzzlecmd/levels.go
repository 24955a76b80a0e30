package puzzlecmd

import (
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind/puzzle"
)

// levelRange is the value of --level: "3" or "2-4".
type levelRange struct{ low, high puzzle.Level }

func (r *levelRange) Set(value string) error {
	first, last, isRange := strings.Cut(text.Normalize(value), "-")
	if !isRange {
		last = first
	}
	low, lowErr := play.ParseNumber(console.Line(first), int(puzzle.MinLevel), int(puzzle.MaxLevel))
	high, highErr := play.ParseNumber(console.Line(last), low, int(puzzle.MaxLevel))
	if lowErr != nil || highErr != nil {
		return text.NotExpected.With(text.Excerpt(value), levelForm.With(puzzle.MinLevel, puzzle.MaxLevel))
	}
	*r = levelRange{puzzle.Level(low), puzzle.Level(high)}
	return nil
}

func (r *levelRange) String() string {
	if r.low == r.high {
		return r.low.String()
	}
	return r.low.String() + "-" + r.high.String()
}

func (*levelRange) Type() string { return "levels" }

func (r *levelRange) len() int { return int(r.high-r.low) + 1 }

// of returns the level of the puzzle of some index, so that count puzzles rise evenly.
func (r *levelRange) of(index, count int) puzzle.Level {
	if count < r.len() && count > 1 { // too few for every level: reach the last
		return r.low + puzzle.Level(index*(r.len()-1)/(count-1))
	}
	return r.low + puzzle.Level(index*r.len()/count)
}
