package puzzle

import (
	"encoding/json"
	"fmt"

	"example.com/game/pkg/guessing"
)

// winsToRise is how many puzzles of a player's level lead to the next.
const winsToRise = 2

// Progress is how far a player has come. The zero value is a beginner's.
type Progress struct{ wins int }

// Level returns the level that suits the player.
func (p Progress) Level() Level { return MinLevel + Level(p.wins/winsToRise) }

// LevelAt returns the level nearest to the player's at a difficulty: 1 or 2 when
// easy, 3 or 4 when normal, and 5 when hard. Any other leaves the player's own.
func (p Progress) LevelAt(difficulty guessing.Difficulty) Level {
	switch difficulty {
	case guessing.EasyDifficulty:
		return min(p.Level(), 2)
	case guessing.NormalDifficulty:
		return min(max(p.Level(), 3), 4)
	case guessing.HardDifficulty:
		return MaxLevel
	default:
		return p.Level()
	}
}

// ToRise returns how many more puzzles lead to the next level, or 0 at the last.
func (p Progress) ToRise() int {
	if p.Level() == MaxLevel {
		return 0
	}
	return winsToRise - p.wins%winsToRise
}

// Solved returns the progress after a puzzle is solved. Two puzzles of the
// player's level lead to the next, and a harder one takes the player to its own
// level at once. An easier or an assisted one changes nothing. A level is never lost.
func (p Progress) Solved(level Level, assisted bool) Progress {
	if assisted || level < p.Level() || level.Validate() != nil {
		return p
	}
	return Progress{min(max(p.wins, winsFor(level))+1, winsFor(MaxLevel))}
}

func winsFor(level Level) int { return int(level-MinLevel) * winsToRise }

// String returns the level and the puzzles solved at it, such as "level 3, 1 solved".
func (p Progress) String() string {
	return fmt.Sprintf("level %v, %d solved", p.Level(), p.wins%winsToRise)
}

type progressJSON struct {
	Level  Level `json:"level"`
	Solved int   `json:"solved"`
}

// MarshalJSON returns the level and the puzzles solved at it: {"level":3,"solved":1}.
func (p Progress) MarshalJSON() ([]byte, error) {
	return json.Marshal(progressJSON{p.Level(), p.wins % winsToRise})
}

// UnmarshalJSON reads the form of [Progress.MarshalJSON].
func (p *Progress) UnmarshalJSON(data []byte) error {
	read := progressJSON{p.Level(), p.wins % winsToRise}
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if read.Solved < 0 || read.Solved >= winsToRise {
		return &guessing.RangeError{Name: "solved", Value: read.Solved, Max: winsToRise - 1}
	}
	p.wins = min(winsFor(read.Level)+read.Solved, winsFor(MaxLevel))
	return nil
}
