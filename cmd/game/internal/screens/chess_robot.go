package screens

import (
	"time"

	"example.com/game/cmd/game/internal/analysis"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/robot"
)

// watchingPause lets a spectator follow two robots.
const watchingPause = 400 * time.Millisecond

func (g *chessGame) robotTurn() error {
	if err := g.showBeforeRobot(); err != nil {
		return err
	}
	side, limits := g.game.Turn(), robot.Limits{}
	if g.clock != nil {
		limits.Clock = &robot.Clock{Remaining: g.clock.Remaining(side), Increment: g.clock.Control().Increment}
	}
	g.startThinking()
	found, err := g.robots[side].Play(g.t.Context, g.game, limits)
	if err != nil {
		return err
	}
	offers := g.robots[side].OffersDraw(g.game, found)
	if err := g.play(found.Move()); err != nil || !offers || g.over() {
		return err
	}
	if g.isHuman(side.Other()) {
		return g.record(offerEvent, "")
	}
	accepted, err := g.robots[side.Other()].AcceptsDraw(g.t.Context, g.game, side.Other())
	if !accepted {
		return err
	}
	return g.record(drawEvent, "")
}

// showBeforeRobot draws the board, except where it would only scroll by: on a
// pipe, a human gets one board for each of their turns.
func (g *chessGame) showBeforeRobot() error {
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
	c.Say(text.ChessWatchTip)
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

func (g *chessGame) sayThinking() {
	if c := g.t.Console; c.Interactive() {
		c.Say(text.ChessThinking)
		_ = c.Flush() // the next read reports it
	}
}

func (g *chessGame) advise() (text.Message, error) {
	advice, err := g.coach.Advise(g.t.Context, g.game)
	return analysis.Advice(g.game.Position(), advice, g.notation), err
}

// offerDraw is "nulle": the other side, human or robot, answers at once.
func (g *chessGame) offerDraw(console.Line) (err error) {
	other, accepted := g.game.Turn().Other(), g.offered
	if g.isHuman(other) {
		accepted, err = g.t.confirm(text.ChessDrawPrompt.With(text.ChessPlayer(other)))
	} else if !accepted {
		accepted, err = g.robots[other].AcceptsDraw(g.t.Context, g.game, other)
	}
	switch {
	case err != nil:
		return err
	case accepted:
		return g.record(drawEvent, "")
	}
	g.news = append(g.news, text.ChessDrawDeclined.With(text.ChessPlayer(other)))
	return g.chargeTime()
}
