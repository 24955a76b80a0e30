package plusminus

import (
	"math/bits"
	"math/rand/v2"

	"example.com/game/pkg/guessing"
)

// WorstCase is the most guesses that the best play needs, at any length: the
// height of a balanced tree of ten digits.
const WorstCase = 4

// AI finds a secret from answers alone. It implements [guessing.Guesser].
//
// At [guessing.Expert] it follows an optimal search tree, drawn at random for
// each position. At [guessing.Medium] it guesses at random among the digits still
// possible. At [guessing.Easy] it moves each digit one step at a time.
type AI struct {
	rules  Rules
	level  guessing.Level
	random *rand.Rand
	trees  []tree
}

// tree gives the digit to try for each range, indexed by its two ends.
type tree [10][10]int

// NewAI returns an AI that draws its choices from random.
func NewAI(rules Rules, level guessing.Level, random *rand.Rand) (*AI, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if err := level.Validate(); err != nil {
		return nil, err
	}
	if random == nil {
		return nil, guessing.ErrNoRandom
	}
	ai := &AI{rules: rules, level: level, random: random}
	if level == guessing.Expert {
		for range rules.Digits {
			ai.trees = append(ai.trees, drawOptimalTree(random))
		}
	}
	return ai, nil
}

// drawOptimalTree draws a search tree whose levels are all full but the last.
// Such a tree finds as many digits as can be found by each guess, so it is best
// for the worst case and for the mean, whatever the length of the code.
func drawOptimalTree(random *rand.Rand) tree {
	var t tree
	for low := range 10 {
		for high := low; high < 10; high++ {
			others := high - low
			fullLevels := bits.Len(uint(others+2)) - 1
			smallestSide, largestSide := 1<<(fullLevels-1)-1, 1<<fullLevels-1
			fewestBelow := max(smallestSide, others-largestSide)
			mostBelow := others - fewestBelow
			t[low][high] = low + fewestBelow + random.IntN(mostBelow-fewestBelow+1)
		}
	}
	return t
}

// Guess returns the next guess, or a [*guessing.ContradictionError] if no secret
// gives these answers.
func (ai *AI) Guess(history []Turn) (Code, error) {
	ranges, err := ai.rules.ranges(history)
	if err != nil {
		return Code{}, err
	}
	return codeOf(ai.rules.Digits, func(position int) int {
		possible := ranges[position]
		switch {
		case ai.level == guessing.Expert:
			return ai.trees[position][possible.Low][possible.High]
		case ai.level == guessing.Easy && len(history) > 0:
			last := history[len(history)-1].Guess.at(position)
			return min(max(last, possible.Low), possible.High)
		}
		return possible.Low + ai.random.IntN(possible.size())
	}), nil
}

// WorstCase returns the most guesses that the AI can need, at any length.
func (ai *AI) WorstCase() int {
	if ai.level == guessing.Expert {
		return WorstCase
	}
	return 10 // each guess rules out at least the digit it tries
}
