package solver

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/game/pkg/internal/codec"
	"example.com/game/pkg/mastermind"
)

// ordered returns an error unless some named counts rise from 0.
func ordered(names string, counts ...int) error {
	if counts[0] < 0 || !slices.IsSorted(counts) {
		return fmt.Errorf("%s: got %v, want counts from 0 up, in rising order", names, counts)
	}
	return nil
}

// String returns the guess and what it leaves, such as "RRVB leaves 276 of 1296 at worst".
func (a Advice) String() string {
	return fmt.Sprintf("%v leaves %d of %d at worst", a.Guess, a.WorstCase, a.Remaining)
}

// UnmarshalJSON reads the fields, and refuses a worst case above the secrets that remain.
func (a *Advice) UnmarshalJSON(data []byte) error {
	type fields Advice
	return codec.UnmarshalChecked(data, (*fields)(a), func(f fields) error {
		return ordered("WorstCase, Remaining", f.WorstCase, f.Remaining)
	})
}

// String returns what the guess left, and the better guess if there is one.
func (c Comment) String() string {
	text := fmt.Sprintf("left %d of %d, %d at worst", c.After, c.Before, c.WorstCase)
	if c.Better != (mastermind.Code{}) {
		text += fmt.Sprintf(", against %d for %v", c.BetterWorstCase, c.Better)
	}
	return text
}

// UnmarshalJSON reads the fields, and refuses counts that no guess can have.
func (c *Comment) UnmarshalJSON(data []byte) error {
	type fields Comment
	return codec.UnmarshalChecked(data, (*fields)(c), func(f fields) error {
		return cmp.Or(
			ordered("After, WorstCase, Before", f.After, f.WorstCase, f.Before),
			ordered("BetterWorstCase, WorstCase", f.BetterWorstCase, f.WorstCase),
			codec.CheckAttempts(f.Ignored))
	})
}

// String returns the progress, such as "12.5%, 4096 positions".
func (p Progress) String() string {
	return fmt.Sprintf("%.1f%%, %d positions", 100*p.Done, p.Positions)
}

// UnmarshalJSON reads the fields, and refuses those that are out of range.
func (p *Progress) UnmarshalJSON(data []byte) error {
	type fields Progress
	return codec.UnmarshalChecked(data, (*fields)(p), func(f fields) error {
		if f.Done < 0 || f.Done > 1 || f.Positions < 0 {
			return fmt.Errorf("progress is %v: want 0 to 100%%, and 0 positions or more", Progress(f))
		}
		return nil
	})
}
