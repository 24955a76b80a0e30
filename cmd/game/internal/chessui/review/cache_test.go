package review

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

func TestCachedVerdicts(t *testing.T) {
	game, err := chess.Replay(chess.StartingPosition(), []chess.Move{{From: chess.F2, To: chess.F3}, {From: chess.E7, To: chess.E5}})
	if err != nil {
		t.Fatal(err)
	}
	limits := robot.Limits{Depth: 3}
	verdicts, err := new(robot.Robot).Review(t.Context(), game, limits)
	if err != nil {
		t.Fatal(err)
	}
	file := cacheFile(filepath.Join(t.TempDir(), "new", "verdicts"))
	file.save(verdicts)
	if got, ok := file.load(game); !ok || !reflect.DeepEqual(got, verdicts) {
		t.Errorf("got %v, want %v", got, verdicts)
	}
	if _, ok := file.load(chess.NewGame()); ok {
		t.Error("another game has the same verdicts")
	}
	data, err := os.ReadFile(string(file))
	if err != nil {
		t.Fatal(err)
	}
	data[len(data)-6]++ // in the checksum
	if err := os.WriteFile(string(file), data, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, ok := file.load(game); ok {
		t.Error("a damaged file is read")
	}
	if cacheFileOf(game, limits, 0) == cacheFileOf(game, robot.Limits{}, 0) || cacheFileOf(game, robot.Limits{MoveTime: time.Second}, 0) != "" {
		t.Error("verdicts are shared between limits, or kept when they depend on the time")
	}
}
