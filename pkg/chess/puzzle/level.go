package puzzle

import "strconv"

// A Level is one of five bands of rating, for choosing puzzles without knowing the scale.
type Level int

// The easiest and the hardest level.
const (
	MinLevel Level = 1
	MaxLevel Level = 5
)

// levelStarts holds the lowest rating of each level, and one past the highest.
var levelStarts = [...]int{1, 1000, 1300, 1600, 1900, highestRating + 1}

// Ratings returns the lowest and the highest rating of a level. One that is out of
// range counts as the nearest.
func (l Level) Ratings() (low, high int) {
	l = min(max(l, MinLevel), MaxLevel)
	return levelStarts[l-1], levelStarts[l] - 1
}

// String returns the level's number.
func (l Level) String() string { return strconv.Itoa(int(l)) }
