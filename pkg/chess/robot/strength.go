package robot

import (
	"errors"
	"fmt"
	"strconv"
)

// A Strength is a place on the robot's Elo scale, where a player scores about
// three quarters of the points against one who is 200 below. The scale is
// measured on the robot's games against itself: no rated person has checked it.
type Strength int

// The ends of the scale: a beginner who gives pieces away, and full strength.
const (
	MinStrength Strength = 300
	MaxStrength Strength = 3500
)

// ErrStrength means that a strength is off the scale.
var ErrStrength = errors.New("robot: a strength is a level from 1 to 8, or a rating from 300 to 3500")

// ParseStrength reads a level, such as "3", or a rating, such as "900". Its error
// is [ErrStrength].
func ParseStrength(text string) (Strength, error) {
	n, _ := strconv.Atoi(text)
	for _, s := range [...]Strength{Strength(n), Level(n).Strength()} {
		if s.valid() {
			return s, nil
		}
	}
	return 0, fmt.Errorf("%w, not %.20q", ErrStrength, text)
}

func (s Strength) valid() bool { return MinStrength <= s && s <= MaxStrength }

// Level returns the highest level that is no stronger than s, or MinLevel.
func (s Strength) Level() Level {
	level := MaxLevel
	for level > MinLevel && level.Strength() > s {
		level--
	}
	return level
}

// String returns the rating, such as "900".
func (s Strength) String() string { return strconv.Itoa(int(s)) }
