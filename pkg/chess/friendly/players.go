package friendly

import (
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
	"example.com/game/pkg/guessing"
)

// Players holds the strength of each side's robot, by colour, or 0 for a human.
type Players [2]robot.Strength

// IsHuman reports whether a person plays a side.
func (p Players) IsHuman(side chess.Color) bool { return p[side&1] == 0 }

// HumanAgainstRobot reports whether exactly one side is a person's.
func (p Players) HumanAgainstRobot() bool { return p.IsHuman(chess.White) != p.IsHuman(chess.Black) }

// RobotsOnly reports whether no person plays.
func (p Players) RobotsOnly() bool { return !p.IsHuman(p.Own()) }

// Own returns the side whose result is scored: White, unless the only human has Black.
func (p Players) Own() chess.Color {
	if !p.IsHuman(chess.White) && p.IsHuman(chess.Black) {
		return chess.Black
	}
	return chess.White
}

// Preset returns the opponent of a difficulty, and whether a guardian watches over
// the player. The strength is 0 for [guessing.CustomDifficulty].
func Preset(difficulty guessing.Difficulty) (opponent robot.Strength, guarded bool) {
	switch difficulty {
	case guessing.EasyDifficulty:
		return robot.MinStrength, true
	case guessing.NormalDifficulty:
		return robot.Level(2).Strength(), false
	case guessing.HardDifficulty:
		return robot.Level(4).Strength(), false
	default:
		return 0, false
	}
}

// Players returns who plays now.
func (g *Game) Players() Players { return g.players }

// SetPlayers changes who plays. Once a move is made, the robot that leaves still
// counts for what a win is worth.
func (g *Game) SetPlayers(players Players) {
	if g.plies() == 0 {
		g.weakest = 0
	} else {
		g.unrated = true
	}
	g.players = players
	for _, strength := range players {
		if strength != 0 && (g.weakest == 0 || strength < g.weakest) {
			g.weakest = strength
		}
	}
}
