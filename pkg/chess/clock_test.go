package chess_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
)

func TestClockSettings(t *testing.T) {
	for _, test := range []struct{ texts, want, white, black string }{
		{"5+3| 5 + 3 |5+3 5+3", "5+3", "300+3", "300+3"},
		{"40/90+30|40 / 90 + 30", "40/90+30", "40/5400+30", "40/5400+30"},
		{"40/120:20/60:0,5+1|40/120 puis 20/60 then 0.5+1", "40/120+0:20/60+0:0.5+1", "40/7200+0:20/3600+0:30+1", "40/7200+0:20/3600+0:30+1"},
		{"5+0 1+0|5+0/1+0|5 contre 1|5 VS 1|5+0, 1|5;1", "5+0 1+0", "300+0", "60+0"},
	} {
		for text := range strings.SplitSeq(test.texts, "|") {
			s, err := chess.ParseClockSetting(text)
			if s.String() != test.want || s.PGN(chess.White) != test.white || s.PGN(chess.Black) != test.black || s.HasOdds() != (test.white != test.black) {
				t.Errorf("%q is %v (%s, %s), %v", text, s, s.PGN(chess.White), s.PGN(chess.Black), err)
			}
			if back, err := chess.ParsePGNClockSetting(test.white, test.black); back != s {
				t.Errorf("%s came back from PGN as %v, %v", text, back, err)
			}
			survivesJSON(t, s)
		}
	}
	for _, text := range []string{"", "5 3", "0/5", "-1/5", "1000/5", "40/", "/5", "1:30", "40/90:", "1/1:1/1:1/1:1/1:1", "1+0 2+0 3+0", "40/0"} {
		if _, err := chess.ParseClockSetting(text); as[*chess.SyntaxError](t, err).Want != chess.TimeControlForm {
			t.Errorf("%q: %v", text, err)
		}
	}
	brief, err := chess.ParsePGNClockSetting("0.2+0.002", "20")
	if survivesJSON(t, brief); err != nil {
		t.Error(err)
	}
}

func TestClockFollowsItsPeriods(t *testing.T) {
	setting, err := chess.ParseClockSetting("2/1+1:3+2 2/5")
	if err != nil {
		t.Fatal(err)
	}
	clock := setting.Clock()
	for move, want := range []string{"51s 1 1s, 4m50s 1 0s", "3m42s 0 2s, 9m40s 2 0s", "3m34s 0 2s, 9m30s 1 0s", "3m26s 0 2s, 14m20s 2 0s"} {
		var sides []string
		for side := range chess.Black + 1 {
			clock = clock.Spend(side, 10*time.Second).Press(side)
			sides = append(sides, fmt.Sprint(clock.Remaining(side), clock.MovesToGo(side), clock.Increment(side)))
		}
		if got := strings.Join(sides, ", "); got != want {
			t.Errorf("after move %d: %s, want %s", move+1, got, want)
		}
		survivesJSON(t, clock)
	}
	if late := setting.Clock().Press(chess.Black).Spend(chess.Black, time.Hour).Press(chess.Black); late.Remaining(chess.Black) != 0 {
		t.Errorf("a fallen flag reached the next period: %v", late)
	}
}
