package versus

import (
	"time"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/review"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/robot"
)

// watchingPause lets a spectator follow two robots.
const watchingPause = 400 * time.Millisecond

func (g *game) robotTurn() error {
	if err := g.showBeforeRobot(); err != nil {
		return err
	}
	side, limits := g.state.Turn(), robot.Limits{}
	if g.clock != nil {
		limits.Clock = &robot.Clock{Remaining: g.clock.Remaining(side), Increment: g.clock.Control().Increment}
	}
	g.startThinking()
	found, err := g.robots[side].Play(g.t.Context, g.state, limits)
	if err != nil {
		return err
	}
	offers := g.robots[side].OffersDraw(g.state, found)
	if err := g.play(found.Move()); err != nil || !offers || g.over() {
		return err
	}
	if g.isHuman(side.Other()) {
		return g.record(offerEvent, "")
	}
	accepted, err := g.robots[side.Other()].AcceptsDraw(g.t.Context, g.state, side.Other())
	if !accepted {
		return err
	}
	return g.record(drawEvent, "")
}

// showBeforeRobot draws the board, except where it would only scroll by: on a
// pipe, a human gets one board for each of their turns.
func (g *game) showBeforeRobot() error {
	c := g.t.Console
	if c.Interactive() || g.robotsOnly() {
		g.draw()
	} else {
		g.sayNews()
	}
	if !c.Interactive() || !g.robotsOnly() {
		g.sayThinking()
		return c.Flush()
	}
	c.Say(watchTip)
	if err := c.Flush(); err != nil {
		return err
	}
	select {
	case <-time.After(watchingPause):
		return nil
	case <-g.t.Context.Done():
		return console.ErrInterrupted
	}
}

func (g *game) sayThinking() {
	if c := g.t.Console; c.Interactive() {
		c.Say(thinking)
		_ = c.Flush() // the next read reports it
	}
}

func (g *game) advise() (text.Message, error) {
	advice, err := g.coach.Advise(g.t.Context, g.state)
	return review.Advice(g.state.Position(), advice, g.notation), err
}

// offerDraw is "nulle": the other side, human or robot, answers at once.
func (g *game) offerDraw(console.Line) (err error) {
	other, accepted := g.state.Turn().Other(), g.offered
	if g.isHuman(other) {
		accepted, err = g.t.Confirm(drawPrompt.With(phrase.Player(other)))
	} else if !accepted {
		accepted, err = g.robots[other].AcceptsDraw(g.t.Context, g.state, other)
	}
	switch {
	case err != nil:
		return err
	case accepted:
		return g.record(drawEvent, "")
	}
	g.news = append(g.news, drawDeclined.With(phrase.Player(other)))
	return g.chargeTime()
}

// What the player reads.
var (
	thinking     = text.Message{FR: "Le robot réfléchit…", EN: "The robot is thinking…"}
	watchTip     = text.Message{FR: "Ctrl-C interrompt la partie ; RP la reprend.", EN: "Ctrl-C stops the game; RP resumes it."}
	drawPrompt   = text.Message{FR: "{0}, acceptez-vous la nulle ? (O/N) : ", EN: "{0}, do you accept a draw? (Y/N): "}
	drawDeclined = text.Message{FR: "{0} refuse la nulle : la partie continue.", EN: "{0} declines the draw: the game goes on."}
)
