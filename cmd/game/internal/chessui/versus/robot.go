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
	side := g.played().Turn()
	g.startThinking()
	found, err := g.think(g.robots[side])
	if err != nil {
		return err
	}
	offers := g.robots[side].OffersDraw(g.played(), found)
	if err := g.play(found.Move()); err != nil || !offers || g.over() {
		return err
	}
	if g.players().IsHuman(side.Other()) {
		return g.record(offerEvent, "")
	}
	accepted, err := g.robots[side.Other()].AcceptsDraw(g.active.Context, g.played(), side.Other())
	if !accepted {
		return err
	}
	return g.record(drawEvent, "")
}

// think has a robot find a move for the side to move, within its time.
func (g *game) think(thinker Opponent) (robot.Result, error) {
	side, limits := g.played().Turn(), robot.Limits{}
	if clock, timed := g.rules.Clock(); timed {
		limits.Clock = &robot.Clock{Remaining: clock.Remaining(side), Increment: clock.Increment(side), MovesToGo: clock.MovesToGo(side)}
	}
	g.active.Console.Progress(thinking)
	found, err := thinker.Play(g.active.Context, g.played(), limits)
	if err != nil {
		err = cmp.Or(err, g.chargeTime()) // leaving gives no time back
	}
	return found, err
}

// showBeforeRobot draws the board, except where it would only scroll by: on a
// pipe, a human gets one board for each of their turns.
func (g *game) showBeforeRobot() error {
	c := g.active.Console
	redrawn := c.Refresh(g.draw)
	switch {
	case redrawn && g.players().RobotsOnly():
		c.Say(watchTip)
		return c.Pause(watchingPause)
	case g.players().RobotsOnly():
		g.draw()
	case !redrawn:
		g.sayNews()
	}
	return c.Flush()
}

// offerDraw has the other side, human or robot, answer an offer at once.
func (g *game) offerDraw(console.Line) (err error) {
	if g.decided() {
		return alreadyDecided
	}
	other, accepted := g.played().Turn().Other(), g.rules.DrawOffered()
	if g.players().IsHuman(other) {
		accepted, err = g.active.Confirm(drawPrompt.With(phrase.Player(other)))
	} else if !accepted {
		accepted, err = g.robots[other].AcceptsDraw(g.active.Context, g.played(), other)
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
