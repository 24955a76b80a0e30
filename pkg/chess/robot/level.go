package robot

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// A Level is one of eight marks on the scale of [Strength]. Each clearly beats
// the one below.
type Level int

// The weakest and the strongest level.
const (
	MinLevel Level = 1
	MaxLevel Level = 8
)

var levelStrengths = [...]Strength{1: 700, 850, 1200, 1500, 1800, 2100, 2450, MaxStrength}

// Strength returns the level's place on the scale, or 0 if there is no such level.
func (l Level) Strength() Strength {
	if l < MinLevel || l > MaxLevel {
		return 0
	}
	return levelStrengths[l]
}

// Elo returns [Level.Strength] as a plain number.
func (l Level) Elo() int { return int(l.Strength()) }

// String returns the level's number.
func (l Level) String() string { return strconv.Itoa(int(l)) }

// UnmarshalJSON reads a level's number, or 0 for a level that is not set.
func (l *Level) UnmarshalJSON(data []byte) error {
	n := int(*l)
	if json.Unmarshal(data, &n) != nil || n < 0 || n > int(MaxLevel) {
		return fmt.Errorf("robot: a level is a number from %d to %d, not %.20s", MinLevel, MaxLevel, data)
	}
	*l = Level(n)
	return nil
}
