package puzzle

import (
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

// For makes a puzzle whose only solution is a given secret. Whatever its size, it
// can be solved without a supposition, and needs every clue for that. No clue is
// the secret. Its level is the reasoning that it turns out to need.
func For(secret mastermind.Code, variant mastermind.Variant, random *rand.Rand) (Puzzle, error) {
	if err := variant.Validate(); err != nil {
		return Puzzle{}, err
	}
	if err := variant.CheckSecret(secret); err != nil {
		return Puzzle{}, err
	}
	if random == nil {
		return Puzzle{}, guessing.ErrNoRandom
	}
	p := Puzzle{Rules: variant.Rules, Secret: secret}
	guesses := mastermind.Rules{Pegs: variant.Pegs, Colors: variant.Colors, NoRepeats: variant.DistinctGuesses}
	for p.doubts(p.Clues) > 0 {
		p.Clues = append(p.Clues, p.helpfulClue(guesses, random))
	}
	for i := range slices.Backward(p.Clues) {
		if others := slices.Delete(slices.Clone(p.Clues), i, i+1); p.doubts(others) == 0 {
			p.Clues = others
		}
	}
	passes, err := deduce.Effort(p.Rules, p.Clues)
	p.Level = grade(p.Clues, passes)
	return p, err
}

// helpfulClue returns the best of a few random guesses. The larger the game, the
// more it draws, to keep the puzzle to a few lines.
func (p Puzzle) helpfulClue(guesses mastermind.Rules, random *rand.Rand) (best mastermind.Turn) {
	fewest := -1
	for draws := max(p.Rules.Pegs*p.Rules.Colors/4-4, 1); draws > 0; {
		guess := mastermind.Variant{Rules: guesses}.Random(random)
		if guess == p.Secret {
			continue
		}
		clue := mastermind.Turn{Guess: guess, Answer: mastermind.Score(p.Secret, guess)}
		if n := p.doubts(append(slices.Clip(p.Clues), clue)); fewest < 0 || n < fewest {
			best, fewest = clue, n
		}
		draws--
	}
	return best
}

// doubts counts the wrong colours that some true clues leave on each peg, for a
// player who supposes nothing.
func (p Puzzle) doubts(clues []mastermind.Turn) (n int) {
	known, _ := deduce.Propagate(p.Rules, clues)
	for peg := 1; peg <= p.Rules.Pegs; peg++ {
		for color := range mastermind.Color(p.Rules.Colors) {
			if !known.Knows(deduce.Fact{Kind: deduce.NotAt, Color: color, N: peg}) {
				n++
			}
		}
	}
	return n - p.Rules.Pegs
}
