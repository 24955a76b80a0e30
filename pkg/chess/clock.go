package chess

import (
	"strconv"
	"strings"
	"time"
)

// TimeControl is the time that each player starts with, and what each move adds.
type TimeControl struct {
	Base, Increment time.Duration
}

// ParseTimeControl reads minutes and seconds of increment, such as "5+3",
// "0.5+0" or "10". The base is from a second to a day, the increment an hour at
// most.
func ParseTimeControl(s string) (TimeControl, error) {
	minutes, seconds, found := strings.Cut(fold(s), "+")
	if !found {
		seconds = "0"
	}
	base, baseOK := parseAmount(minutes, "m")
	increment, incrementOK := parseAmount(seconds, "s")
	if !baseOK || !incrementOK || base > 24*time.Hour || increment > time.Hour || base < time.Second {
		return TimeControl{}, syntaxError(TimeControlForm, s)
	}
	return TimeControl{base, increment}, nil
}

func parseAmount(s, unit string) (time.Duration, bool) {
	s = strings.Replace(strings.TrimSpace(s), ",", ".", 1)
	d, err := time.ParseDuration(s + unit)
	return d, err == nil && strings.TrimLeft(s, "0123456789.") == ""
}

// String returns the control as players write it, such as "5+3".
func (tc TimeControl) String() string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) }
	return number(tc.Base.Minutes()) + "+" + number(tc.Increment.Seconds())
}

// Clock holds the time left to both players. It is an immutable value that
// measures nothing: the caller says how long each move took.
type Clock struct {
	control   TimeControl
	remaining [2]time.Duration
}

// NewClock returns a clock set for the start of a game.
func NewClock(tc TimeControl) Clock { return Clock{tc, [2]time.Duration{tc.Base, tc.Base}} }

// Control returns the time control that the clock was set to.
func (c Clock) Control() TimeControl { return c.control }

// Remaining returns a side's time. At zero its flag has fallen.
func (c Clock) Remaining(side Color) time.Duration { return c.remaining[side&1] }

// Spend returns the clock after a side has thought for a while.
func (c Clock) Spend(side Color, elapsed time.Duration) Clock {
	c.remaining[side&1] = max(0, c.Remaining(side)-max(0, elapsed))
	return c
}

// Press returns the clock after a side has moved: it earns the increment,
// unless its flag has fallen.
func (c Clock) Press(side Color) Clock {
	if c.Remaining(side) > 0 {
		c.remaining[side&1] += max(0, c.control.Increment)
	}
	return c
}
