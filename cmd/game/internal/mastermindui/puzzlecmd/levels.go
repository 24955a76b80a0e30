package puzzlecmd

import (
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind/puzzle"
)

// levelRange is the value of --level: "3" or "2-4".
type levelRange struct{ low, high puzzle.Level }

func (r *levelRange) Set(value string) error {
	low, high, ok := subcmd.ParseRange(value, int(puzzle.MinLevel), int(puzzle.MaxLevel))
	if !ok {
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
