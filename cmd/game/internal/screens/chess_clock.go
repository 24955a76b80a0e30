package screens

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

func (g *chessGame) setClock(control string) error {
	if control == "" {
		g.clock = nil
		return nil
	}
	tc, err := chess.ParseTimeControl(control)
	if err != nil {
		return text.ChessCause(err)
	}
	g.clock = new(chess.NewClock(tc))
	return nil
}

func (g *chessGame) spend(milliseconds string) error {
	spent, err := time.ParseDuration(milliseconds + "ms")
	if err != nil || g.clock == nil || g.over() {
		return errUnknownEvent
	}
	side := g.game.Turn()
	if *g.clock = g.clock.Spend(side, spent); g.clock.Remaining(side) == 0 {
		return g.game.Flag(side)
	}
	return nil
}

func (g *chessGame) startThinking() { g.thinkingSince = g.t.Now() }

// chargeTime takes the time since startThinking from the side to move, which may
// end the game. The time that saving takes is charged to nobody.
func (g *chessGame) chargeTime() error {
	spent := g.t.Now().Sub(g.thinkingSince).Milliseconds()
	if g.clock == nil || spent <= 0 || g.over() {
		return nil
	}
	defer g.startThinking()
	return g.record(timeEvent, strconv.FormatInt(spent, 10))
}

// clockWord is "pendule": it sets the clock, removes it, or tells the times.
func (g *chessGame) clockWord(argument console.Line) error {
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
		g.t.Console.Say(text.ChessClockSet.With(g.clock.Control()))
		g.startThinking()
	}
	g.t.Console.Say(g.times())
	return nil
}

func (g *chessGame) times() text.Message {
	if g.clock == nil {
		return text.ChessClockOff
	}
	return text.ChessTimes.With(clockFace(g.clock.Remaining(chess.White)), clockFace(g.clock.Remaining(chess.Black)))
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
