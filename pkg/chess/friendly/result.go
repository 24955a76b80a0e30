package friendly

import (
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// A Result is what a finished game comes to for the side that [Players.Own] gives.
type Result struct {
	// Score is 1 for a win, 0.5 for a draw and 0 for a loss.
	Score float64
	// Moves counts those that the side played here.
	Moves int
	// Points reward a win over a robot with its level: the lowest that was met, and
	// the lowest of all if it gave odds.
	Points int
	// Counts is false if the game belongs in nobody's scores, because it was loaded
	// or two robots played it.
	Counts bool
	// Rated is true if the game says how strong the player is: it counts, and was
	// played against one robot, with no help, odds, set opening or move taken back.
	Rated bool
}

// MarkAssisted notes that the player has had help, such as a hint or a guardian.
func (g *Game) MarkAssisted() { g.unrated = true }

// Result returns the result, once the game is over.
func (g *Game) Result() (_ Result, over bool) {
	state, own := g.played.State(), g.players.Own()
	if state == chess.Ongoing {
		return Result{}, false
	}
	result := Result{Score: 0.5, Moves: g.MovesBy(own), Counts: !g.loaded && !g.players.RobotsOnly()}
	if winner, decisive := state.Winner(); decisive && winner == own {
		result.Score = 1
	} else if decisive {
		result.Score = 0
	}
	if g.players.HumanAgainstRobot() {
		level := g.weakest.Level()
		if g.odds {
			level = robot.MinLevel
		}
		result.Points = state.Points(own, int(level), g.loaded)
		result.Rated = result.Counts && !g.unrated
	}
	return result, true
}
