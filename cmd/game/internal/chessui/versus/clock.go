package versus

import (
	"errors"
	"slices"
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

func (g *game) setClock(control string) error {
	if control == "" {
		g.clock = nil
		return nil
	}
	setting, err := chess.ParseClockSetting(control)
	if err != nil {
		return phrase.Cause(err)
	}
	g.clock = new(setting.Clock())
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

// pressClock follows a move, and notes the mover's time for the record.
func (g *game) pressClock(mover chess.Color) {
	ply := len(g.state.Moves()) - 1
	delete(g.timeLeft, ply)
	if g.clock == nil {
		return
	}
	if *g.clock = g.clock.Press(mover); g.timeLeft == nil {
		g.timeLeft = map[int]time.Duration{}
	}
	g.timeLeft[ply] = g.clock.Remaining(mover)
}

// running reports whether the side to move is using up its time.
func (g *game) running() bool { return g.clock != nil && !g.over() && !g.decided() }

// onTheClock returns how a prompt is read: with the mover's time ticking before it, until the flag falls.
func (g *game) onTheClock(prompt text.Message) console.Prompt {
	if !g.running() {
		return console.Prompt{}
	}
	flagFall := g.thinkingSince.Add(g.clock.Remaining(g.state.Turn()))
	return console.Prompt{Deadline: flagFall, Live: func() text.Message {
		left, style := max(0, flagFall.Sub(g.t.Now())), console.Bold
		if left < board.ShortOfTime {
			style = console.Bad
		}
		return text.Join(" ", g.t.Console.Paint(style, text.Literal(board.ClockFace(left))).Between("[", "]"), prompt)
	}}
}

// dropFlag spends all the time that the side to move has left.
func (g *game) dropFlag() error {
	return g.record(timeEvent, strconv.FormatInt(g.clock.Remaining(g.state.Turn()).Milliseconds()+1, 10))
}

func (g *game) startThinking() { g.thinkingSince = g.t.Now() }

// chargeTime takes the time since startThinking from the side to move, which may
// end the game. The time that saving takes is charged to nobody.
func (g *game) chargeTime() error {
	spent := g.t.Now().Sub(g.thinkingSince).Milliseconds()
	if !g.running() || spent <= 0 {
		return nil
	}
	defer g.startThinking()
	return g.record(timeEvent, strconv.FormatInt(spent, 10))
}

// clockCommand is "pendule": it sets the clock, removes it, or tells the times.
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
		g.t.Console.Say(clockSet.With(g.clock.Setting()))
		g.startThinking()
	}
	g.t.Console.Say(g.times())
	return errClockChanged
}

func (g *game) times() text.Message {
	if g.clock == nil {
		return clockOff
	}
	return timesLine.With(board.ClockFace(g.clock.Remaining(chess.White)), board.ClockFace(g.clock.Remaining(chess.Black)))
}
