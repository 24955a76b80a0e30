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
func ParseTimeControl(s string) (TimeControl, error) { return parseControl(s, "m", time.Second) }

// parseControl reads a base in some unit, and seconds of increment.
func parseControl(s, unit string, leastBase time.Duration) (TimeControl, error) {
	baseText, incrementText, found := strings.Cut(fold(s), "+")
	if !found {
		incrementText = "0"
	}
	base, baseOK := parseAmount(baseText, unit)
	increment, incrementOK := parseAmount(incrementText, "s")
	if !baseOK || !incrementOK || base > 24*time.Hour || increment > time.Hour || base < leastBase {
		return TimeControl{}, syntaxError(TimeControlForm, s)
	}
	return TimeControl{base, increment}, nil
}

func parseAmount(s, unit string) (time.Duration, bool) {
	s = strings.Replace(strings.TrimSpace(s), ",", ".", 1)
	d, err := time.ParseDuration(s + unit)
	return d.Round(time.Microsecond), err == nil && strings.TrimLeft(s, "0123456789.") == ""
}

// String returns the control as players write it, such as "5+3".
func (tc TimeControl) String() string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) }
	return number(tc.Base.Minutes()) + "+" + number(tc.Increment.Seconds())
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
