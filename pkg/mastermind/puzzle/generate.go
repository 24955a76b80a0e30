package puzzle

import (
	"math/rand/v2"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/internal/codeset"
)

const (
	// fewestClues keeps out the puzzles that are over before they start.
	fewestClues = 3
	// fewestColors is how many it takes for every level to have puzzles.
	fewestColors = 4
)

// New draws a puzzle of a level. One secret fits its clues, no clue is redundant,
// none is the secret, and one of them gives a first fact by itself.
func New(level Level, random *rand.Rand) (Puzzle, error) {
	if err := level.Validate(); err != nil {
		return Puzzle{}, err
	}
	return NewWithColors(level, sizes[level].Colors, random)
}

// NewWithColors is [New] with 4 to 10 colours, instead of the level's own number.
func NewWithColors(level Level, colors int, random *rand.Rand) (Puzzle, error) {
	if err := level.Validate(); err != nil {
		return Puzzle{}, err
	}
	if colors < fewestColors || colors > mastermind.MaxSymbols {
		return Puzzle{}, &guessing.RangeError{Name: "colors", Value: colors, Min: fewestColors, Max: mastermind.MaxSymbols}
	}
	if random == nil {
		return Puzzle{}, guessing.ErrNoRandom
	}
	p := Puzzle{Level: level, Rules: mastermind.Rules{Pegs: sizes[level].Pegs, Colors: colors}}
	for {
		p.Secret = mastermind.Variant{Rules: p.Rules}.Random(random)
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

// drawClues draws guesses until only the secret fits, then drops the redundant ones.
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
		clue.Guess = mastermind.Variant{Rules: p.Rules}.Random(random)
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
