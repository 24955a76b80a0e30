package plusminus

import (
	"fmt"
	"math"

	"example.com/game/pkg/guessing"
)

// Setup is all that a difficulty fixes.
type Setup struct {
	Rules Rules
	Terms guessing.Terms
}

// String returns the size and the terms.
func (s Setup) String() string { return fmt.Sprintf("%v, %v", s.Rules, s.Terms) }

// Preset returns the set-up of a difficulty in a mode, and false for
// [guessing.CustomDifficulty] or an unknown value.
//
// A defender with a random secret wins about 4 games in 5 at easy, 1 in 2 at
// normal and 1 in 4 at hard. The computer's level and attempts set those odds: it
// never misses on purpose. The code stays short, for each digit more is one more
// that it can miss.
func Preset(difficulty guessing.Difficulty, mode guessing.Mode) (Setup, bool) {
	if difficulty < guessing.EasyDifficulty || difficulty > guessing.HardDifficulty || mode < 0 || int(mode) >= len(presets) {
		return Setup{}, false
	}
	p := presets[mode][difficulty-guessing.EasyDifficulty]
	return Setup{Rules{p.digits}, guessing.Terms{Attempts: p.attempts, ComputerAttempts: p.computerAttempts, Level: p.level}}, true
}

// presets holds easy, normal and hard for each mode.
var presets = [...][3]struct {
	digits, attempts, computerAttempts int
	level                              guessing.Level
}{
	guessing.ChallengerMode: {{digits: 3, attempts: 10}, {digits: 4, attempts: 6}, {digits: 6, attempts: 4}},
	guessing.DefenderMode:   {{3, 0, 4, guessing.Easy}, {3, 0, 4, guessing.Medium}, {3, 0, 5, guessing.Medium}},
	guessing.DuelMode:       {{3, 10, 4, guessing.Easy}, {4, 6, 6, guessing.Medium}, {6, 4, 4, guessing.Expert}},
}

// Par returns the mean number of guesses that the best play needs, or 0 for rules
// that are not valid.
func (r Rules) Par() float64 {
	if r.Validate() != nil {
		return 0
	}
	// Halving finds 0, 1, 3, then 7 digits of 10 before each guess, and one more
	// guess is needed unless every digit is found.
	mean := 0.0
	for found := 0; found < 10; found = 2*found + 1 {
		mean += 1 - math.Pow(float64(found)/10, float64(r.Digits))
	}
	return mean
}
