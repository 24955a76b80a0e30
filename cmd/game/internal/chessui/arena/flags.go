package arena

import (
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// secondsControl is a time control with both parts in seconds, as engines are tested.
type secondsControl chess.TimeControl

func (c *secondsControl) Set(typed string) error {
	base, increment, found := strings.Cut(typed, "+")
	if !found {
		increment = "0"
	}
	if (*subcmd.Seconds)(&c.Base).Set(base) != nil || (*subcmd.Seconds)(&c.Increment).Set(increment) != nil || c.Base == 0 {
		return text.NotExpected.With(text.Excerpt(typed), controlForm)
	}
	return nil
}

func (c *secondsControl) String() string { return "" }
func (c *secondsControl) Type() string   { return "clock" }

// sprtFlag reads "0,5", "0,5,0.05,0.1", or the names that other runners use: "elo0=0 elo1=5".
type sprtFlag struct{ test **stats.SPRT }

func (f sprtFlag) Set(typed string) error {
	refusal := text.NotExpected.With(text.Excerpt(typed), sprtForm)
	test := stats.SPRT{Alpha: 0.05, Beta: 0.05}
	names, fields := []string{"elo0", "elo1", "alpha", "beta"}, []*float64{&test.Elo0, &test.Elo1, &test.Alpha, &test.Beta}
	words := strings.FieldsFunc(text.Normalize(typed), func(r rune) bool { return strings.ContainsRune(",:; []", r) })
	for i, word := range words {
		if name, value, named := strings.Cut(word, "="); named {
			i, word = slices.Index(names, strings.ToLower(name)), value
		}
		number, err := strconv.ParseFloat(word, 64)
		if err != nil || i < 0 || i >= len(fields) {
			return refusal
		}
		*fields[i] = number
	}
	risky := func(p float64) bool { return !(0 < p && p < 0.5) }
	if len(words) < 2 || !(-1000 <= test.Elo0 && test.Elo0 < test.Elo1 && test.Elo1 <= 1000) || risky(test.Alpha) || risky(test.Beta) {
		return refusal
	}
	*f.test = &test
	return nil
}

func (f sprtFlag) String() string { return "" }
func (f sprtFlag) Type() string   { return "elo0,elo1" }
