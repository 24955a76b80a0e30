package chess

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxPeriods     = 4
	maxPeriodMoves = 999
)

var errPeriods = errors.New("chess: each side needs 1 to 4 periods, each with some time and at most 999 moves; only the last may have no number of moves")

// Period is a time control that lasts for some moves, or for the rest of the game
// if Moves is 0.
type Period struct {
	Moves       int
	TimeControl TimeControl
}

// String returns the period as players write it, such as "40/90+30".
func (p Period) String() string { return p.format(p.TimeControl.String()) }

func (p Period) format(control string) string {
	if p.Moves == 0 {
		return control
	}
	return strconv.Itoa(p.Moves) + "/" + control
}

func (p Period) valid() bool {
	return 0 <= p.Moves && p.Moves <= maxPeriodMoves && p.TimeControl.Base > 0 && p.TimeControl.Increment >= 0
}

// UnmarshalJSON reads the period's fields, and refuses values out of range.
func (p *Period) UnmarshalJSON(data []byte) error {
	type fields Period
	return unmarshalObject(data, p, func(f fields) (Period, error) {
		if !Period(f).valid() && f != (fields{}) {
			return Period{}, errPeriods
		}
		return Period(f), nil
	})
}

// schedule holds one side's periods, then zeros.
type schedule [maxPeriods]Period

// ClockSetting is the periods that each side plays under. The last period is
// repeated if it has a number of moves. Settings can be compared with ==; the
// zero value, whose text is empty, gives no time.
type ClockSetting struct {
	sides [2]schedule
}

// NewClockSetting returns the setting that gives each side its periods: four at
// most, of which only the last may lack a number of moves.
func NewClockSetting(white, black []Period) (ClockSetting, error) {
	var s ClockSetting
	for side, periods := range [...][]Period{white, black} {
		if len(periods) == 0 || len(periods) > maxPeriods {
			return ClockSetting{}, errPeriods
		}
		for i, p := range periods {
			if !p.valid() || p.Moves == 0 && i < len(periods)-1 {
				return ClockSetting{}, errPeriods
			}
			s.sides[side][i] = p
		}
	}
	return s, nil
}

// ParseClockSetting reads a setting as players write it, in minutes and seconds
// of increment, within the limits of [ParseTimeControl]. An error is a
// [*SyntaxError].
//
//	5+3             for the whole game
//	40/90+30        90 minutes for every 40 moves
//	40/90+30:30+30  90 minutes for 40 moves, then 30 for the rest
//	5+3 1+0         time odds: White's, then Black's
//
// "then" or "puis" can stand for the colon, and "vs" or "contre" for the space.
func ParseClockSetting(text string) (ClockSetting, error) {
	s := strings.Join(strings.Fields(strings.ToLower(fold(text))), " ")
	s = strings.NewReplacer(" puis ", ":", " then ", ":", " contre ", ";", " vs ", ";").Replace(s)
	for _, sign := range [...]string{"+", "/", ":", ";"} {
		s = strings.ReplaceAll(strings.ReplaceAll(s, " "+sign, sign), sign+" ", sign)
	}
	white, black := splitOdds(s)
	setting, ok := parseSides(white, black, ParseTimeControl)
	if !ok {
		return ClockSetting{}, syntaxError(TimeControlForm, text)
	}
	return setting, nil
}

// splitOdds returns the text of each side. "5 3" is left whole, and so refused:
// some sites write 5+3 that way.
func splitOdds(s string) (white, black string) {
	if white, black, ok := strings.Cut(s, ";"); ok {
		return white, black
	}
	if white, black, ok := strings.Cut(s, " "); ok && strings.ContainsAny(s, "+/") {
		return strings.TrimSuffix(white, ","), black
	}
	if white, black, ok := strings.Cut(s, "/"); ok && strings.Contains(white, "+") {
		return white, black
	}
	return s, s
}

// ParsePGNClockSetting reads each side's control as the PGN tag TimeControl has
// it, in seconds: "300+3", "40/5400+30:1800+30". An error is a [*SyntaxError];
// "-" and "?", which say that there is no known control, are refused too.
func ParsePGNClockSetting(white, black string) (ClockSetting, error) {
	setting, ok := parseSides(white, black, func(s string) (TimeControl, error) { return parseControl(s, "s", time.Millisecond) })
	if !ok {
		return ClockSetting{}, syntaxError(TimeControlForm, strings.Join(slices.Compact([]string{white, black}), " "))
	}
	return setting, nil
}

func parseSides(white, black string, parse func(string) (TimeControl, error)) (ClockSetting, bool) {
	var sides [2][]Period
	for side, text := range [...]string{white, black} {
		for text := range strings.SplitSeq(text, ":") {
			var p Period
			var err error
			if moves, control, counted := strings.Cut(text, "/"); counted {
				if p.Moves, err = strconv.Atoi(moves); err != nil || p.Moves == 0 {
					return ClockSetting{}, false
				}
				text = control
			}
			if p.TimeControl, err = parse(text); err != nil {
				return ClockSetting{}, false
			}
			sides[side] = append(sides[side], p)
		}
	}
	setting, err := NewClockSetting(sides[White], sides[Black])
	return setting, err == nil
}

// Periods returns a side's periods, in order.
func (s ClockSetting) Periods(side Color) []Period {
	var periods []Period
	for _, p := range s.sides[side&1] {
		if p != (Period{}) {
			periods = append(periods, p)
		}
	}
	return periods
}

// HasOdds reports whether the sides play under different controls.
func (s ClockSetting) HasOdds() bool { return s.sides[White] != s.sides[Black] }

// String returns the setting as [ParseClockSetting] reads it.
func (s ClockSetting) String() string {
	if s.HasOdds() {
		return s.join(White, Period.String) + " " + s.join(Black, Period.String)
	}
	return s.join(White, Period.String)
}

// PGN returns a side's control as the value of a PGN tag: TimeControl or, with
// time odds, WhiteTimeControl and BlackTimeControl.
func (s ClockSetting) PGN(side Color) string {
	return s.join(side, func(p Period) string {
		return p.format(decimal(p.TimeControl.Base.Seconds()) + "+" + decimal(p.TimeControl.Increment.Seconds()))
	})
}

func (s ClockSetting) join(side Color, format func(Period) string) string {
	var texts []string
	for _, p := range s.Periods(side) {
		texts = append(texts, format(p))
	}
	return strings.Join(texts, ":")
}

// MarshalText returns the setting as String does or, if minutes cannot give it
// exactly, as "pgn " and each side's PGN form.
func (s ClockSetting) MarshalText() ([]byte, error) {
	if back, _ := ParseClockSetting(s.String()); back != s {
		return []byte("pgn " + s.PGN(White) + " " + s.PGN(Black)), nil
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads what MarshalText writes and all that [ParseClockSetting] reads.
func (s *ClockSetting) UnmarshalText(text []byte) error {
	return unmarshalText(text, s, func(text string) (ClockSetting, error) {
		if sides, ok := strings.CutPrefix(text, "pgn "); ok {
			white, black, _ := strings.Cut(sides, " ")
			return ParsePGNClockSetting(white, black)
		}
		return ParseClockSetting(text)
	})
}
