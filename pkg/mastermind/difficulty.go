package mastermind

import (
	"fmt"

	"example.com/game/pkg/guessing"
)

// Setup is all that a difficulty or the daily challenge fixes.
type Setup struct {
	Rules Rules
	Hints HintMode // for the player; the computer gets the two counts
	Terms guessing.Terms
}

// String returns the size, the hints and the terms.
func (s Setup) String() string { return fmt.Sprintf("%v, %v hints, %v", s.Rules, s.Hints, s.Terms) }

// Preset returns the set-up of a difficulty in a mode, and false for
// [guessing.CustomDifficulty] or an unknown value.
//
// A defender with a random secret wins about 4 games in 5 at easy, 1 in 2 at
// normal and 1 in 5 at hard. The computer's size, level and attempts set those
// odds: it never misses on purpose.
func Preset(difficulty guessing.Difficulty, mode guessing.Mode) (Setup, bool) {
	var setup Setup
	var defender, duel guessing.Terms
	switch difficulty {
	case guessing.EasyDifficulty:
		setup = Setup{Rules{Pegs: 4, Colors: 5}, EasyHints, guessing.Terms{Attempts: 12}}
		defender = guessing.Terms{ComputerAttempts: 3, Level: guessing.Medium}
		duel = guessing.Terms{Attempts: 12, ComputerAttempts: 3, Level: guessing.Medium}
	case guessing.NormalDifficulty:
		setup = Setup{Rules{Pegs: 4, Colors: 6}, ClassicHints, guessing.Terms{Attempts: 10}}
		defender = guessing.Terms{ComputerAttempts: 4, Level: guessing.Medium}
		duel = guessing.Terms{Attempts: 10, ComputerAttempts: 4, Level: guessing.Medium}
	case guessing.HardDifficulty:
		setup = Setup{Rules{Pegs: 4, Colors: 8}, ClassicHints, guessing.Terms{Attempts: 7}}
		defender = guessing.Terms{ComputerAttempts: 5, Level: guessing.Expert}
		duel = guessing.Terms{Attempts: 7, ComputerAttempts: 7, Level: guessing.Expert}
	default:
		return Setup{}, false
	}
	switch mode {
	case guessing.ChallengerMode:
	case guessing.DefenderMode:
		setup.Hints, setup.Terms = NumericHints, defender
	case guessing.DuelMode:
		setup.Terms = duel
	default:
		return Setup{}, false
	}
	return setup, true
}
