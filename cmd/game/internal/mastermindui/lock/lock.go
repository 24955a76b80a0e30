// Package lock makes a Mastermind secret, in any alphabet, a lock of the escape game.
package lock

import (
	"context"
	"math"
	"math/rand/v2"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/escapeui"
	"example.com/game/cmd/game/internal/mastermindui/coach"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/mastermindui/rules"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver"
)

// Kind returns the kind of lock.
func Kind() escapeui.Kind {
	return escapeui.Kind{
		Names: []string{"mastermind"}, Keys: append(SecretKeys(), repeatsKey, hintsKey), Words: rules.NotesWords(), Example: example,
		Read: func(_ context.Context, section escapeui.Section, attempts int) (escapeui.Puzzle, error) {
			secret, err := ReadSecret(section)
			secret.Settings.Mastermind.Attempts = attempts
			return puzzle{secret}, err
		},
	}
}

type puzzle struct{ Secret }

func (p puzzle) Load(active *play.ActiveGame) (escapeui.Lock, error) {
	game := rules.New(active, p.Settings)
	lines := []text.Message{text.Join(" ", task.With(game.Size()), game.RepeatsRule()), game.Definitions()}
	if game.Alphabet.Kind() == mastermind.ColorSymbols || active.Console.Redraws() { // a narrow board shows a word as its letter
		lines = append(lines, game.Legend()...)
	}
	return contest.NewLock(active, game, p.Code, append(lines, game.MarksLegend(game.Hints)...)...)
}

func (p puzzle) Solution(s *play.Session) text.Message { return p.View(s.Console).TypeCode(p.Code) }

func (p puzzle) Check(ctx context.Context) (proof text.Message, warnings []text.Message, err error) {
	view := p.View(new(console.Console))
	size := sizeOf.With(view.Count(view.Pegs), view.Colors)
	needed, err := p.provedWorstCase(ctx)
	if proof = alwaysFound.With(size, needed); err == nil && needed == 0 {
		needed, err = p.againstTheDevil()
		proof = foundAgainstTheDevil.With(size, needed)
	}
	if attempts := p.Settings.Mastermind.Attempts; attempts < needed {
		warnings = append(warnings, tooFewAttempts.With(pegs.AttemptCount.With(attempts), needed))
	}
	return proof, warnings, err
}

// provedWorstCase returns the most guesses that the best known strategy needs, or 0
// where none can be built in a moment. Knuth's may beat the expert's, which aims at the mean.
func (p puzzle) provedWorstCase(ctx context.Context) (int, error) {
	const mostCodes = 1 << 15
	variant := p.Settings.MastermindVariant()
	if p.Settings.Mastermind.Hints.Placed() {
		return 0, nil
	}
	expert, err := solver.NewVariantAI(variant, guessing.Expert, rand.New(rand.NewPCG(0, 0)))
	if err != nil {
		return 0, err
	}
	worst := expert.WorstCase()
	if variant.DistinctGuesses || math.Pow(float64(variant.Colors), float64(variant.Pegs)) > mostCodes {
		return worst, nil
	}
	knuth, err := solver.Build(ctx, variant.Rules, solver.Knuth, solver.Options{})
	if err != nil || worst > 0 && worst < knuth.Max {
		return worst, err
	}
	return knuth.Max, nil
}

// againstTheDevil returns the guesses that the advice needs when every answer is the least helpful.
func (p puzzle) againstTheDevil() (int, error) {
	adviser := coach.Coach{View: p.View(nil), Hints: p.Settings.Mastermind.Hints}
	round, err := guessing.NewRound(adviser.Variant, math.MaxInt, p.Code)
	if err != nil {
		return 0, err
	}
	for round.Status() == guessing.Playing {
		advice, err := adviser.Advice(round)
		if err != nil {
			return 0, err
		}
		secret, err := solver.DevilSecret(adviser.Rules, adviser.Hints, round, advice.Guess)
		if err == nil {
			err = round.SwapSecret(secret)
		}
		if err == nil {
			_, err = round.Guess(advice.Guess)
		}
		if err != nil {
			return 0, err
		}
	}
	return round.Played(), nil
}
