package home

import (
	"testing"

	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/score"
)

func TestAMeanIsShownOnlyForWinsWhoseAttemptsMatter(t *testing.T) {
	s := &play.Session{Menu: play.Menu{{Code: "AA"}, {Code: "BB", HidesAttempts: true}}}
	won := score.Total{Games: 2, Wins: 2, WinsByAttempts: map[int]int{4: 1, 5: 1}}
	for _, test := range []struct {
		total store.Total
		want  string
	}{
		{store.Total{Mode: "AA", Total: won}, "4.5"},
		{store.Total{Mode: "AA", Total: score.Total{Games: 2}}, "-"},
		{store.Total{Mode: "BB", Total: won}, "-"},
	} {
		if got := meanAttempts(s, test.total).In(text.English); got != test.want {
			t.Errorf("%+v: got %s, want %s", test.total, got, test.want)
		}
	}
}
