package subcmd

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
)

// Seconds is a flag that holds a duration, typed as a number of seconds.
type Seconds time.Duration

// Set reads the flag.
func (s *Seconds) Set(typed string) error {
	number := strings.Replace(text.Normalize(typed), ",", ".", 1)
	d, err := time.ParseDuration(number + "s")
	if err != nil || strings.Trim(number, "0123456789.") != "" || d > 1000*time.Hour {
		return text.NotExpected.With(text.Excerpt(typed), secondsForm)
	}
	*s = Seconds(d)
	return nil
}

func (s *Seconds) String() string { return "" }

// Type names the value in the help.
func (s *Seconds) Type() string { return "seconds" }

// Number returns a flag, or an argument, that holds a decimal number in a range.
func Number(place *int, low, high int) pflag.Value { return number{place, low, high} }

type number struct {
	place     *int
	low, high int
}

func (n number) Set(typed string) error {
	value, err := strconv.Atoi(text.Normalize(typed))
	if err != nil || value < n.low || value > n.high {
		return text.NotExpected.With(text.Excerpt(typed), text.NumberRange.With(n.low, n.high))
	}
	*n.place = value
	return nil
}

func (n number) String() string { return strconv.Itoa(*n.place) }

func (n number) Type() string { return "N" }

// ParseRange reads "3" or "2-4", which must lie between two bounds.
func ParseRange(value string, lowest, highest int) (low, high int, ok bool) {
	first, last, isRange := strings.Cut(text.Normalize(value), "-")
	if !isRange {
		last = first
	}
	low, lowErr := play.ParseNumber(console.Line(first), lowest, highest)
	high, highErr := play.ParseNumber(console.Line(last), low, highest)
	return low, high, lowErr == nil && highErr == nil
}
