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
	"example.com/game/pkg/chess/robot"
)

const lowestLevel, highestLevel = int(robot.MinLevel), int(robot.MaxLevel)

// seats holds the level of each side's robot, or 0 for a human.
type seats [2]robot.Level

const humanSeat = "human"

// String returns the value of a playersEvent.
func (s seats) String() string {
	words := []string{humanSeat, humanSeat}
	for side, level := range s {
		if level != 0 {
			words[side] = strconv.Itoa(int(level))
		}
	}
	return strings.Join(words, " ")
}

func (g *game) seats() (levels seats) {
	for side, opponent := range g.robots {
		if opponent != nil {
			levels[side] = opponent.Level()
		}
	}
	return levels
}

func (g *game) applySeats(words []string) error {
	var robots [2]Opponent
	if len(words) != len(robots) {
		return play.ErrUnknownEvent
	}
	weakest := g.weakest
	if len(g.state.Moves()) == 0 {
		weakest = robot.MaxLevel
	}
	for side, word := range words {
		if word == humanSeat {
			continue
		}
		level, err := strconv.Atoi(word)
		if err == nil {
			robots[side], err = g.newRobot(level)
		}
		if err != nil {
			return err
		}
		weakest = min(weakest, robot.Level(level))
	}
	before := g.ownSide()
	if g.robots, g.weakest = robots, weakest; g.ownSide() != before {
		g.bottom = g.ownSide()
	}
	return nil
}

func (g *game) newRobot(level int) (Opponent, error) {
	return g.newOpponent(robot.Options{Level: robot.Level(level), Rand: g.t.Random, Now: g.t.Now})
}

func (g *game) isHuman(side chess.Color) bool { return g.robots[side] == nil }

// ownSide is the side whose result is the player's: White, unless the only human has Black.
func (g *game) ownSide() chess.Color {
	if !g.isHuman(chess.White) && g.isHuman(chess.Black) {
		return chess.Black
	}
	return chess.White
}

func (g *game) humanAgainstRobot() bool { return g.isHuman(chess.White) != g.isHuman(chess.Black) }

func (g *game) robotsOnly() bool { return !g.isHuman(g.ownSide()) }

// name says who plays a side; in a finished game that was loaded, who played it.
func (g *game) name(side chess.Color) text.Message {
	switch recorded := g.recordedName(side); {
	case g.decided() && recorded != "":
		return text.Literal(text.Excerpt(recorded))
	case !g.isHuman(side):
		return robotName.With(int(g.robots[side].Level()))
	case side == g.ownSide() && g.t.Settings.Player != "":
		return text.Literal(g.t.Settings.Player)
	}
	return humanName
}

// IsPlayer reports whether a name on a score sheet is the one that the player gets there.
func IsPlayer(settings config.Settings, name string) bool {
	return name != "" && slices.Contains([]string{settings.Player, humanName.FR, humanName.EN}, name)
}

// reseat changes the players, which counts as help.
func (g *game) reseat(levels seats, news text.Message) error {
	if g.decided() {
		return alreadyDecided
	}
	if err := cmp.Or(g.record(play.AdviceEvent, ""), g.record(playersEvent, levels.String())); err != nil {
		return err
	}
	g.news = append(g.news, news)
	return nil
}

// changeLevel is "niveau N". Between two humans, the robot takes the side that waits.
func (g *game) changeLevel(argument console.Line) error {
	if argument == "" {
		return levelMissing.With(lowestLevel, highestLevel)
	}
	level, err := play.ParseNumber(argument, lowestLevel, highestLevel)
	if err != nil {
		return err
	}
	var levels seats
	other := g.state.Turn().Other()
	levels[other] = robot.Level(level)
	return g.reseat(levels, levelChanged.With(phrase.Camp(other), level))
}

// swapSides is "camp".
func (g *game) swapSides(console.Line) error {
	if !g.humanAgainstRobot() {
		return noRobotToSwap
	}
	levels := g.seats()
	return g.reseat(seats{levels[chess.Black], levels[chess.White]}, sidesSwapped.With(phrase.Camp(g.ownSide().Other())))
}

// lendMove is "joue": a robot of the opponent's level plays the player's move.
func (g *game) lendMove(console.Line) error {
	if g.decided() {
		return alreadyDecided
	}
	helper, err := g.newRobot(cmp.Or(int(g.seats()[g.state.Turn().Other()]), g.t.Settings.Chess.Level))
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
