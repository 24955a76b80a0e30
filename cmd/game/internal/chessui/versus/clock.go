package versus

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

func (g *game) setClock(control string) error {
	if control == "" {
		g.clock = nil
		return nil
	}
	tc, err := chess.ParseTimeControl(control)
	if err != nil {
		return phrase.Cause(err)
	}
	g.clock = new(chess.NewClock(tc))
	return nil
}

func (g *game) spend(milliseconds string) error {
	spent, err := time.ParseDuration(milliseconds + "ms")
	if err != nil || g.clock == nil || g.over() {
		return play.ErrUnknownEvent
	}
	side := g.state.Turn()
	if *g.clock = g.clock.Spend(side, spent); g.clock.Remaining(side) == 0 {
		return g.state.Flag(side)
	}
	return nil
}

func (g *game) startThinking() { g.thinkingSince = g.t.Now() }

// chargeTime takes the time since startThinking from the side to move, which may
// end the game. The time that saving takes is charged to nobody.
func (g *game) chargeTime() error {
	spent := g.t.Now().Sub(g.thinkingSince).Milliseconds()
	if g.clock == nil || spent <= 0 || g.over() {
		return nil
	}
	defer g.startThinking()
	return g.record(timeEvent, strconv.FormatInt(spent, 10))
}

// clockWord is "pendule": it sets the clock, removes it, or tells the times.
func (g *game) clockCommand(argument console.Line) error {
	switch {
	case argument == "":
	case slices.Contains([]string{"non", "no", "off", "stop", "0"}, argument.Folded()):
		if err := g.record(clockEvent, ""); err != nil {
			return err
		}
	default:
		if err := g.record(clockEvent, argument.Text()); err != nil {
			return err
		}
		g.t.Console.Say(clockSet.With(g.clock.Control()))
		g.startThinking()
	}
	g.t.Console.Say(g.times())
	return nil
}

func (g *game) times() text.Message {
	if g.clock == nil {
		return clockOff
	}
	return timesLine.With(clockFace(g.clock.Remaining(chess.White)), clockFace(g.clock.Remaining(chess.Black)))
}

// clockFace shows tenths only when they matter.
func clockFace(left time.Duration) string {
	seconds := int(left.Seconds())
	switch {
	case left < 10*time.Second:
		return fmt.Sprintf("0:%02d.%d", seconds, left.Milliseconds()%1000/100)
	case left < time.Hour:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// What the player reads.
var (
	clockSet  = text.Message{FR: "Pendule réglée sur {0}.", EN: "The clock is set to {0}."}
	clockOff  = text.Message{FR: "Pas de pendule. « pendule 5+3 » donne 5 minutes, plus 3 secondes par coup.", EN: "No clock. \"clock 5+3\" gives 5 minutes, and 3 seconds a move."}
	timesLine = text.Message{FR: "Pendule : Blancs {0}, Noirs {1}.", EN: "Clock: White {0}, Black {1}."}
)
