package versus

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/chess/tree"
)

func newGame() *game {
	return &game{active: &play.ActiveGame{Session: new(play.Session)}, newOpponent: RealOpponent, source: new(tree.Tree)}
}

// In this save White lives on the increment of a move that was taken back.
func TestAnUndoWithNoClockMarkLeavesTheClock(t *testing.T) {
	g := newGame()
	for _, event := range []string{"clock 1+30", "move e2e4", "undo 1", "time 80000", "move d2d4"} {
		kind, value, _ := strings.Cut(event, " ")
		if err := g.Apply(store.Event{Kind: store.Kind(kind), Value: value}); err != nil {
			t.Fatalf("%s: %v", event, err)
		}
	}
	if got := g.clock().String(); got != "40s 1m0s (1+30)" {
		t.Errorf("the clock shows %s", got)
	}
}

func TestTheChartShowsEveryRatingInFewRows(t *testing.T) {
	for _, ratings := range [][]robot.Strength{{300, 300}, {300, 3500}, {990, 1000, 980}, {570, 990, 1430, 1110}} {
		lines := ratingChart(ratings, 72)
		if bars := strings.Fields(lines[len(lines)-1].In(text.French)); len(lines) > 7 || len(bars) != len(ratings)+1 {
			t.Errorf("%v: got\n%s", ratings, text.Join("\n", lines...).In(text.French))
		}
	}
}

// FuzzOptions checks that options are refused in words, or else open a game.
func FuzzOptions(f *testing.F) {
	for _, seed := range []string{"facile 5+3", "960 518 sans la tour noirs", "elo 960 960", "caro garde 5+3 vs 1+0", "sans", "960 -"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, argument string) {
		o, err := parseOptions(console.Line(argument))
		if _, inWords := errors.AsType[text.Message](err); inWords {
			return
		}
		g := newGame()
		err = errors.Join(err, g.applyPlayers(against(max(o.opponent.robot, 1), o.side).String()))
		for _, event := range o.events(rand.New(rand.NewPCG(1, 0))) {
			if event.Kind != play.AdviceEvent {
				err = errors.Join(err, g.Apply(event))
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}
