package puzzle

import (
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/internal/codeset"
)

// fewestClues keeps out the puzzles that are over before they start.
const fewestClues = 3

// New draws a puzzle of a level. One secret fits its clues, no clue is spare,
// none is the secret, and one of them gives a first fact by itself.
func New(level Level, random *rand.Rand) (Puzzle, error) {
	if err := level.Validate(); err != nil {
		return Puzzle{}, err
	}
	if random == nil {
		return Puzzle{}, guessing.ErrNoRandom
	}
	p := Puzzle{Level: level, Rules: sizes[level]}
	for {
		p.Secret = p.Rules.Random(random)
		if p.Clues = p.drawClues(random); len(p.Clues) < fewestClues {
			continue
		}
		passes, err := deduce.Effort(p.Rules, p.Clues)
		if err != nil {
			return Puzzle{}, err
		}
		if passes[0] == 1 && grade(p.Clues, passes) == level {
			return p, nil
		}
	}
}

// drawClues draws guesses until only the secret fits, then drops the spare ones.
func (p Puzzle) drawClues(random *rand.Rand) []mastermind.Turn {
	space := codeset.SpaceOf(p.Rules)
	var clues []mastermind.Turn
	var fitting []codeset.Set
	for left := space.All; left.Len() > 1; {
		clue := p.drawClue(random)
		if fit := space.Fitting(clue); clue.Guess != p.Secret && !left.Within(fit) {
			clues, fitting, left = append(clues, clue), append(fitting, fit), left.And(fit)
		}
	}
	for i := range slices.Backward(clues) {
		if others := slices.Delete(slices.Clone(fitting), i, i+1); countFitting(space, others) == 1 {
			clues, fitting = slices.Delete(clues, i, i+1), others
		}
	}
	return clues
}

// drawClue draws a guess. From level 4 it prefers the vaguest answers, which make
// a hard puzzle several times as likely.
func (p Puzzle) drawClue(random *rand.Rand) (clue mastermind.Turn) {
	const draws = 8
	for range draws {
		clue.Guess = p.Rules.Random(random)
		clue.Answer = mastermind.Score(p.Secret, clue.Guess)
		if p.Level < 4 || vague(clue.Answer, p.Rules.Pegs) {
			break
		}
	}
	return clue
}

// vague reports whether an answer is one of the commonest, which tell the least.
func vague(f mastermind.Feedback, pegs int) bool {
	if f.Exact == 0 {
		return f.Misplaced == 2
	}
	return f.Misplaced > 0 && f.Exact+f.Misplaced < pegs-1
}

func countFitting(space *codeset.Space, sets []codeset.Set) int {
	left := slices.Clone(space.All)
	for _, set := range sets {
		left.SetAnd(left, set)
	}
	return left.Len()
}
