package pgn

import (
	"slices"
	"strings"
	"time"

	"example.com/game/pkg/chess"
)

// SetTimeControl writes a clock's setting in the tag TimeControl. The standard has
// no form for odds, for a fraction of a second, or for an increment in a period of
// so many moves: TimeControl is then "?", and WhiteTimeControl and BlackTimeControl
// hold each side's, as [chess.ClockSetting.PGN] writes it.
func (g *Game) SetTimeControl(setting chess.ClockSetting) {
	const white, black = "WhiteTimeControl", "BlackTimeControl"
	g.Tags = slices.DeleteFunc(slices.Clone(g.Tags), func(t Tag) bool { return sameName(t.Name, white) || sameName(t.Name, black) })
	periods, fields := setting.Periods(chess.White), strings.Split(setting.PGN(chess.White), ":")
	standard := !setting.HasOdds()
	for i, period := range periods {
		control := period.TimeControl
		if period.Moves > 0 {
			fields[i] = strings.TrimSuffix(fields[i], "+0")
		}
		standard = standard && control.Base%time.Second == 0 && control.Increment%time.Second == 0 && (period.Moves == 0 || control.Increment == 0)
	}
	switch {
	case len(periods) == 0:
		g.SetTag("TimeControl", "-")
	case standard:
		g.SetTag("TimeControl", strings.Join(fields, ":"))
	default:
		g.SetTag("TimeControl", "?")
		g.SetTag(white, setting.PGN(chess.White))
		g.SetTag(black, setting.PGN(chess.Black))
	}
}

// isTimeControl reports whether a tag's value has the standard's form. It also
// passes "40/5400+30", which the standard lacks and every database uses.
func isTimeControl(value string) bool {
	isNumber := func(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
	return value == "?" || value == "-" || !slices.ContainsFunc(strings.Split(value, ":"), func(period string) bool {
		if sandglass, found := strings.CutPrefix(period, "*"); found {
			return !isNumber(sandglass)
		}
		period, increment, hasIncrement := strings.Cut(period, "+")
		first, seconds, hasMoves := strings.Cut(period, "/")
		return !isNumber(first) || hasMoves && !isNumber(seconds) || hasIncrement && !isNumber(increment)
	})
}
