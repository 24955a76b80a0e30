package record

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/chessui/arena/match"
	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/pkg/chess"
)

func TestResumingPlaysTheSameMatch(t *testing.T) {
	robots := func(games int) *match.Match {
		engines := [2]match.Engine{{Command: "robot:2"}, {Command: "robot:1"}}
		return &match.Match{Engines: engines, Games: games, Concurrency: 1, Control: match.Control{Nodes: 300}, Seed: 1}
	}
	play := func(m *match.Match, tally *stats.Tally) string {
		var record strings.Builder
		if err := m.Run(t.Context(), tally, func(o stats.Outcome) error { return Write(&record, m, o) }); err != nil {
			t.Fatal(err)
		}
		return record.String()
	}
	var whole, resumed stats.Tally
	want, start := play(robots(3), &whole), play(robots(2), new(stats.Tally))

	m := robots(3)
	m.Seed++
	if err := resume(strings.NewReader(start), m, &resumed); err != nil {
		t.Fatal(err)
	}
	if got := start + play(m, &resumed); got != want || resumed.Pairs != whole.Pairs || resumed.Score() != whole.Score() {
		t.Errorf("resumed as\n%s\nwant\n%s", got, want)
	}
	m.Control.Nodes++
	if err := resume(strings.NewReader(start), m, new(stats.Tally)); !errors.As(err, new(*foreignGameError)) {
		t.Errorf("with other limits: %v", err)
	}
}

func TestAnOutcomeIsReadBackWhole(t *testing.T) {
	m := &match.Match{Engines: [2]match.Engine{{Command: "a"}, {Command: "b"}}, Control: match.Control{MoveTime: 100 * time.Millisecond}}
	var record strings.Builder
	var written, read stats.Tally
	for round, o := range []stats.Outcome{
		{Forfeit: stats.Timeout, Overruns: [2]int{1, 2}, TimeUsed: [2]time.Duration{3, 4}},
		{Forfeit: stats.IllegalMove}, {Forfeit: stats.Crash}, {Adjudicated: true},
	} {
		o.Round, o.Game = round, chess.NewGame()
		o.ForfeitedBy, o.HalfPoints = stats.EngineOf(round, chess.White), stats.HalfPoints(round, false, true)
		if err := errors.Join(o.Game.Resign(chess.White), Write(&record, m, o)); err != nil {
			t.Fatal(err)
		}
		written.Add(o)
	}
	if err := resume(strings.NewReader(record.String()), m, &read); err != nil || !reflect.DeepEqual(written, read) {
		t.Errorf("wrote %+v, read %+v, %v", written, read, err)
	}
}
