package friendly_test

import (
	"testing"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
)

func TestAMoveReplayedWithNoClockHasNoTime(t *testing.T) {
	var game friendly.Game
	game.SetClock(must(chess.ParseClockSetting("5+0")).Clock())
	play(t, &game, "e4 e5")
	check(t, game.Undo(1))
	game.RemoveClock()
	play(t, &game, "c5")
	if left, timed := game.TimeLeft(0); !timed || left != 290*time.Second {
		t.Errorf("after e4: %v, %v; want 4m50s", left, timed)
	}
	if left, timed := game.TimeLeft(1); timed {
		t.Errorf("c5 has kept the time of e5, %v", left)
	}
}
