package versus

import (
	"cmp"
	"time"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/pkg/chess/robot"
)

// watchingPause lets a spectator follow two robots.
const watchingPause = 400 * time.Millisecond

func (g *game) robotTurn() error {
	if err := g.showBeforeRobot(); err != nil {
		return err
	}
	side := g.state.Turn()
	g.startThinking()
	found, err := g.think(g.robots[side])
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

// think has a robot find a move for the side to move, within its time.
func (g *game) think(thinker Opponent) (robot.Result, error) {
	side, limits := g.state.Turn(), robot.Limits{}
	if g.clock != nil {
		limits.Clock = &robot.Clock{Remaining: g.clock.Remaining(side), Increment: g.clock.Increment(side), MovesToGo: g.clock.MovesToGo(side)}
	}
	g.t.Console.Progress(thinking)
	found, err := thinker.Play(g.t.Context, g.state, limits)
	if err != nil {
		err = cmp.Or(err, g.chargeTime()) // leaving gives no time back
	}
	return found, err
}

// showBeforeRobot draws the board, except where it would only scroll by: on a
// pipe, a human gets one board for each of their turns.
func (g *game) showBeforeRobot() error {
	c := g.t.Console
	redrawn := c.Refresh(g.draw)
	switch {
	case redrawn && g.robotsOnly():
		c.Say(watchTip)
		return c.Pause(watchingPause)
	case g.robotsOnly():
		g.draw()
	case !redrawn:
		g.sayNews()
	}
	return c.Flush()
}

// offerDraw is "nulle": the other side, human or robot, answers at once.
func (g *game) offerDraw(console.Line) (err error) {
	if g.decided() {
		return alreadyDecided
	}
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
