package deduce

import (
	"errors"
	"slices"

	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// How many moves a search tries before it settles for what it has. Work, unlike
// time, gives the same explanation on any machine.
const (
	explainWork = 800_000
	clueWork    = 300_000
)

// longestSupposition is the longest chain that is told while several secrets fit.
const longestSupposition = 6

// Explain returns the deductions that lead from the rules to all that a history
// proves. If one secret fits, they are a short way to it, with only the facts
// that it needs. Errors are those of [Clue].
func Explain[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) ([]Deduction, error) {
	r, err := examine(rules, history)
	if err != nil {
		return nil, err
	}
	g := NewGrid(rules)
	if r.secrets == 1 {
		r.work = explainWork
		return r.tell(r.plan(g, false), g, solution), nil
	}
	var chain []Deduction
	for {
		d, err := r.easiest(g)
		if errors.Is(err, ErrNothingNew) {
			return chain, nil
		}
		chain, g = append(chain, d), g.With(d.Facts...)
	}
}

// Clue returns the next deduction for a player who knows some facts: the easiest
// or, if one secret fits, the first of a short way to it. Known facts that the
// history does not prove are ignored.
//
// Add each deduction's facts to the known ones, and the clues lead to all that
// the history says of each peg, then to [ErrNothingNew]. If no secret fits the
// history, the error is a [*guessing.ContradictionError].
func Clue[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A], known []Fact) (Deduction, error) {
	r, err := examine(rules, history)
	if err != nil {
		return Deduction{}, err
	}
	g := NewGrid(rules).With(slices.DeleteFunc(slices.Clone(known), func(f Fact) bool { return !r.proved.Knows(f) })...)
	if r.secrets == 1 && g.unplaced() != 0 {
		r.work = clueWork
		if moves := r.plan(g, true); moves != nil {
			return r.describe(moves[0], g, r.neededFacts(moves, g, solution)[0]), nil
		}
	}
	return r.easiest(g)
}

// Propagate returns all that the techniques find in a history without supposing
// anything. Errors are those of [Clue], except that it may miss a contradiction.
func Propagate[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) (Grid, error) {
	_, g, err := propagate(rules, history)
	return g, err
}

func propagate[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) (*reasoner, Grid, error) {
	if err := (mastermind.Variant{Rules: rules}).Validate(); err != nil {
		return nil, Grid{}, err
	}
	for _, turn := range history {
		if err := rules.Check(turn.Guess); err != nil {
			return nil, Grid{}, err
		}
	}
	lines := newLines(history)
	if slices.ContainsFunc(lines, func(l line) bool { return !l.valid }) {
		return nil, Grid{}, conflictIn(rules, history)
	}
	r := &reasoner{lines: lines, moves: directMoves(lines), tallies: make([][measures]tally, len(lines)), fresh: make([]bool, len(lines))}
	p, possible := r.saturate(r.moves, NewGrid(rules))
	if !possible {
		return nil, Grid{}, conflictIn(rules, history)
	}
	return r, p.grid, nil
}

// examine returns a reasoner that knows what a history proves.
func examine[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) (*reasoner, error) {
	r, g, err := propagate(rules, history)
	if err != nil {
		return nil, err
	}
	if r.proved, r.secrets = enumerate(r.lines, g); r.secrets == 0 {
		return nil, conflictIn(rules, history)
	}
	return r, nil
}

// conflictIn names the fewest attempts that conflict, in a history that no secret fits.
func conflictIn[A Answer](rules mastermind.Rules, history []guessing.Turn[mastermind.Code, A]) error {
	_, err := newEvidence(rules, history)
	return err
}

// easiest returns the easiest deduction from a grid, with all its facts.
func (r *reasoner) easiest(g Grid) (Deduction, error) {
	untold := r.untold(g)
	if len(untold) == 0 {
		return Deduction{}, ErrNothingNew
	}
	r.load(g)
	for _, m := range r.moves {
		if facts, _ := r.try(m); len(facts) > 0 {
			return r.describe(m, g, slices.Clone(facts)), nil
		}
	}
	if found := r.suppositions(g); len(found) > 0 {
		m := slices.MinFunc(found, func(a, b *move) int { return a.cost() - b.cost() })
		if d := r.describe(m, g, []Fact{m.fact.opposite()}); r.secrets == 1 || len(d.Chain) <= longestSupposition {
			return d, nil
		}
	}
	alike := slices.DeleteFunc(slices.Clone(untold), func(f Fact) bool { return f.Kind != untold[0].Kind })
	return r.describe(&move{technique: Enumerate}, g, alike[:min(len(alike), int(g.pegs))]), nil
}
