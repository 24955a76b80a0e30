package versus

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
	"example.com/game/pkg/chess/robot"
)

// A player is who plays a side, as it was asked for: a human, or a robot by its
// level (1 to 8) or its rating (300 and up). The screen names it the same way.
type player int

const (
	human     player = 0
	humanWord        = "human" // in a playersEvent
)

// parseRobot reads a level or a rating.
func parseRobot(line console.Line) (player, error) {
	if _, err := robot.ParseStrength(line.Text()); err != nil {
		return human, text.NotExpected.With(text.Excerpt(line.Raw()), strengthRange())
	}
	n, err := strconv.Atoi(line.Text())
	return player(n), err
}

func strengthRange() text.Message {
	return levelOrRating.With(robot.MinLevel, robot.MaxLevel, robot.MinStrength, robot.MaxStrength)
}

func (p player) isLevel() bool { return robot.Level(p).Strength() != 0 }

// strength is 0 for a human.
func (p player) strength() robot.Strength {
	return cmp.Or(robot.Level(p).Strength(), robot.Strength(p))
}

// A pairing holds the players by colour.
type pairing [2]player

// against returns the pairing of a human, who has a side, with a robot.
func against(opponent player, side chess.Color) (p pairing) {
	p[side.Other()] = opponent
	return p
}

// String returns the value of a playersEvent.
func (p pairing) String() string {
	words := []string{humanWord, humanWord}
	for side, who := range p {
		if who != human {
			words[side] = strconv.Itoa(int(who))
		}
	}
	return strings.Join(words, " ")
}

func (g *game) applyPlayers(value string) (err error) {
	var next pairing
	var robots [2]Opponent
	words := strings.Fields(value)
	if len(words) != len(next) {
		return play.ErrUnknownEvent
	}
	for side, word := range words {
		if word == humanWord {
			continue
		}
		if next[side], err = parseRobot(console.Line(word)); err != nil {
			return err
		}
		if robots[side], err = g.newRobot(next[side]); err != nil {
			return err
		}
	}
	before := g.players().Own()
	g.pairing, g.robots = next, robots
	g.rules.SetPlayers(friendly.Players{next[chess.White].strength(), next[chess.Black].strength()})
	if own := g.players().Own(); own != before {
		g.bottom = own
	}
	return nil
}

func (g *game) newRobot(p player) (Opponent, error) {
	return g.newOpponent(p.strength(), robot.Options{Rand: g.active.Random, Now: g.active.Now})
}

// name says who plays a side; in a finished game that was loaded, who played it.
func (g *game) name(side chess.Color) text.Message {
	switch recorded, who := g.recordedName(side), g.pairing[side]; {
	case g.decided() && recorded != "":
		return text.Literal(text.Excerpt(recorded))
	case who.isLevel():
		return robotName.With(int(who))
	case who != human:
		return ratedRobotName.With(int(who))
	case side == g.players().Own() && g.active.Settings.Player != "":
		return text.Literal(g.active.Settings.Player)
	}
	return humanName
}

// IsPlayer reports whether a name on a score sheet is the one that the player gets there.
func IsPlayer(settings config.Settings, name string) bool {
	return name != "" && slices.Contains([]string{settings.Player, humanName.FR, humanName.EN}, name)
}

// changePlayers counts as help.
func (g *game) changePlayers(next pairing, news text.Message) error {
	if g.decided() {
		return alreadyDecided
	}
	if err := cmp.Or(g.record(play.AdviceEvent, ""), g.record(playersEvent, next.String())); err != nil {
		return err
	}
	g.news = append(g.news, news)
	return nil
}

// changeLevel replaces the robot. Between two humans, it takes the side that waits.
func (g *game) changeLevel(argument console.Line) error {
	if argument == "" {
		return levelMissing.With(strengthRange())
	}
	opponent, err := parseRobot(argument)
	if err != nil {
		return err
	}
	side, news := g.played().Turn(), ratingChanged
	if opponent.isLevel() {
		news = levelChanged
	}
	return g.changePlayers(against(opponent, side), news.With(phrase.Camp(side.Other()), int(opponent)))
}

func (g *game) swapSides(console.Line) error {
	if !g.players().HumanAgainstRobot() {
		return noRobotToSwap
	}
	swapped := pairing{g.pairing[chess.Black], g.pairing[chess.White]}
	return g.changePlayers(swapped, sidesSwapped.With(phrase.Camp(g.players().Own().Other())))
}

// moveForPlayer has a robot as strong as the opponent play the player's move.
func (g *game) moveForPlayer(console.Line) error {
	if g.decided() {
		return alreadyDecided
	}
	helper, err := g.newRobot(cmp.Or(g.pairing[g.played().Turn().Other()], player(g.active.Settings.Chess.Level)))
	if err == nil {
		err = g.record(play.AdviceEvent, "")
	}
	if err != nil {
		return err
	}
	found, err := g.think(helper)
	if err != nil {
		return err
	}
	return g.play(found.Move())
}
