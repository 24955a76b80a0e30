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
