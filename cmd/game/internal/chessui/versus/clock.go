package versus

import (
	"errors"
	"strconv"
	"time"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// errClockChanged has the move asked for again, against the new clock.
var errClockChanged = errors.New("the clock has changed")

func (g *game) applyClock(control string) error {
	if control == "" {
		g.rules.RemoveClock()
		return nil
	}
	setting, err := chess.ParseClockSetting(control)
	if err != nil {
		return phrase.Cause(err)
	}
	g.rules.SetClock(setting.Clock())
	return nil
}

func (g *game) applyTime(milliseconds string) error {
	spent, err := time.ParseDuration(milliseconds + "ms")
	if err != nil {
		return play.ErrUnknownEvent
	}
	return g.rules.Spend(spent)
}

func (g *game) timed() bool {
	_, timed := g.rules.Clock()
	return timed
}

// clock returns the zero Clock if the game has none.
func (g *game) clock() chess.Clock {
	clock, _ := g.rules.Clock()
	return clock
}

// running reports whether the side to move is using up its time.
func (g *game) running() bool { return g.timed() && !g.over() && !g.decided() }

// onTheClock returns how a prompt is read: with the mover's time ticking before it, until the flag falls.
func (g *game) onTheClock(prompt text.Message) console.Prompt {
	if !g.running() {
		return console.Prompt{}
	}
	flagFall := g.thinkingSince.Add(g.clock().Remaining(g.played().Turn()))
	return console.Prompt{Deadline: flagFall, Live: func() text.Message {
		left, style := max(0, flagFall.Sub(g.active.Now())), console.Bold
		if left < board.ShortOfTime {
			style = console.Bad
		}
		return text.Join(" ", g.active.Console.Paint(style, text.Literal(board.ClockFace(left))).Between("[", "]"), prompt)
	}}
}

// dropFlag spends all the time that the side to move has left.
func (g *game) dropFlag() error {
	return g.record(timeEvent, strconv.FormatInt(g.clock().Remaining(g.played().Turn()).Milliseconds()+1, 10))
}

func (g *game) startThinking() { g.thinkingSince = g.active.Now() }

// chargeTime takes the time since startThinking from the side to move, which may
// end the game. The time that saving takes is charged to nobody.
func (g *game) chargeTime() error {
	spent := g.active.Now().Sub(g.thinkingSince).Milliseconds()
	if !g.running() || spent <= 0 {
		return nil
	}
	defer g.startThinking()
	return g.record(timeEvent, strconv.FormatInt(spent, 10))
}

// clockCommand sets the clock, removes it, or tells the times.
func (g *game) clockCommand(argument console.Line) error {
	switch {
	case argument == "":
	case offWord.Matches(argument.Folded()):
		if err := g.record(clockEvent, ""); err != nil {
			return err
		}
	default:
		if err := g.record(clockEvent, argument.Text()); err != nil {
			return err
		}
		g.active.Console.Say(clockSet.With(g.clock().Setting()))
		g.startThinking()
	}
	g.active.Console.Say(g.times())
	return errClockChanged
}

func (g *game) times() text.Message {
	if !g.timed() {
		return clockOff
	}
	return timesLine.With(board.ClockFace(g.clock().Remaining(chess.White)), board.ClockFace(g.clock().Remaining(chess.Black)))
}
