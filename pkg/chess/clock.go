package chess

import (
	"encoding/json"
	"fmt"
	"time"
)

// Clock holds the time left to both players. It is an immutable value that
// measures nothing: the caller says how long each move took.
type Clock struct {
	setting   ClockSetting
	remaining [2]time.Duration
	period    [2]int // the one that each side is in
	moves     [2]int // made in that period, if it counts them
}

// NewClock returns a clock set for the start of a game. [ClockSetting.Clock]
// makes one with periods or time odds.
func NewClock(tc TimeControl) Clock {
	one := schedule{{TimeControl: tc}}
	return ClockSetting{[2]schedule{one, one}}.Clock()
}

// Clock returns a clock set for the start of a game.
func (s ClockSetting) Clock() Clock {
	return Clock{setting: s, remaining: [2]time.Duration{s.sides[White][0].TimeControl.Base, s.sides[Black][0].TimeControl.Base}}
}

// Control returns the time control that the clock was set to: with periods or
// time odds, the first of White's.
func (c Clock) Control() TimeControl { return c.setting.sides[White][0].TimeControl }

// Setting returns all that the clock was set to.
func (c Clock) Setting() ClockSetting { return c.setting }

// Remaining returns a side's time. At zero its flag has fallen.
func (c Clock) Remaining(side Color) time.Duration { return c.remaining[side&1] }

// Increment returns what a side's next move earns.
func (c Clock) Increment(side Color) time.Duration {
	return max(0, c.current(side).TimeControl.Increment)
}

// MovesToGo returns how many moves a side must make before it is given more
// time, or 0 if its time must last the game.
func (c Clock) MovesToGo(side Color) int { return c.current(side).Moves - c.moves[side&1] }

func (c Clock) current(side Color) Period { return c.setting.sides[side&1][c.period[side&1]] }

// Spend returns the clock after a side has thought for a while.
func (c Clock) Spend(side Color, elapsed time.Duration) Clock {
	c.remaining[side&1] = max(0, c.Remaining(side)-max(0, elapsed))
	return c
}

// Press returns the clock after a side has moved. Unless its flag has fallen, it
// earns the increment and, at the end of a period, the time of the next.
func (c Clock) Press(side Color) Clock {
	side &= 1
	if c.Remaining(side) <= 0 {
		return c
	}
	c.remaining[side] += c.Increment(side)
	switch c.MovesToGo(side) {
	case 0:
	case 1:
		c.period[side], c.moves[side] = min(c.period[side]+1, len(c.setting.Periods(side))-1), 0
		c.remaining[side] += c.current(side).TimeControl.Base
	default:
		c.moves[side]++
	}
	return c
}

// String returns White's time, Black's and the setting, such as "4m53s 5m0s (5+3)".
func (c Clock) String() string {
	return fmt.Sprintf("%v %v (%v)", c.remaining[White], c.remaining[Black], c.setting)
}

// savedClock is the JSON form of a Clock. Its pairs are White's, then Black's.
type savedClock struct {
	Periods   [2][]Period      `json:"periods"`
	Remaining [2]time.Duration `json:"remaining"`
	Period    [2]int           `json:"period"`
	Moves     [2]int           `json:"moves"`
}

// MarshalJSON saves the clock as it stands.
func (c Clock) MarshalJSON() ([]byte, error) {
	periods := [2][]Period{c.setting.Periods(White), c.setting.Periods(Black)}
	return json.Marshal(savedClock{periods, c.remaining, c.period, c.moves})
}

// UnmarshalJSON restores a clock.
func (c *Clock) UnmarshalJSON(data []byte) error {
	return unmarshalObject(data, c, func(saved savedClock) (clock Clock, err error) {
		if saved.Periods[White] != nil || saved.Periods[Black] != nil || saved.Remaining != clock.remaining {
			if clock.setting, err = NewClockSetting(saved.Periods[White], saved.Periods[Black]); err != nil {
				return clock, err
			}
		}
		for side, periods := range saved.Periods {
			period, moves := saved.Period[side], saved.Moves[side]
			if saved.Remaining[side] < 0 || period < 0 || period >= max(1, len(periods)) ||
				moves < 0 || moves >= max(1, clock.setting.sides[side][period].Moves) {
				return clock, fmt.Errorf("chess: the saved clock of %s has a negative time, or is past its periods", nameOf(Color(side), "White", "Black"))
			}
		}
		clock.remaining, clock.period, clock.moves = saved.Remaining, saved.Period, saved.Moves
		return clock, nil
	})
}
