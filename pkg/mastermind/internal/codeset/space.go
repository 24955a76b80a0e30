package codeset

import (
	"sync"

	"example.com/game/pkg/mastermind"
)

// Space is the secrets of a game. It is read-only, and so are the sets in it.
type Space struct {
	All Set
	// At holds the secrets that have a colour on a peg.
	At [mastermind.MaxPegs][mastermind.MaxSymbols]Set
	// AtLeast holds the secrets that have so many pegs of a colour, or more.
	AtLeast [mastermind.MaxSymbols][]Set

	pegs int
}

var spaces sync.Map // mastermind.Rules to *Space

// SpaceOf returns the space of valid rules. It is built once and kept.
func SpaceOf(rules mastermind.Rules) *Space {
	space, ok := spaces.Load(rules)
	if !ok {
		space, _ = spaces.LoadOrStore(rules, newSpace(rules))
	}
	return space.(*Space)
}

func newSpace(rules mastermind.Rules) *Space {
	s := &Space{pegs: rules.Pegs}
	count := 0
	for range (mastermind.Variant{Rules: rules}).Secrets() {
		count++
	}
	s.All = make(Set, (count+63)/64)
	for peg := range rules.Pegs {
		for color := range rules.Colors {
			s.At[peg][color] = s.none()
		}
	}
	var n uint
	for secret := range (mastermind.Variant{Rules: rules}).Secrets() {
		s.All[n/64] |= 1 << (n % 64)
		for peg := range rules.Pegs {
			s.At[peg][secret.At(peg)][n/64] |= 1 << (n % 64)
		}
		n++
	}
	for color := range rules.Colors {
		var places []Set
		for peg := range rules.Pegs {
			places = append(places, s.At[peg][color])
		}
		s.AtLeast[color] = s.inAtLeast(places)
	}
	return s
}

func (s *Space) none() Set { return make(Set, len(s.All)) }

// inAtLeast returns, for n from 0 to len(sets)+1, the secrets that are in n of the sets or more.
func (s *Space) inAtLeast(sets []Set) []Set {
	in := []Set{s.All}
	for range len(sets) + 1 {
		in = append(in, s.none())
	}
	for done, set := range sets {
		for n := done + 1; n > 0; n-- {
			more, fewer := in[n], in[n-1]
			for i, word := range set {
				more[i] |= fewer[i] & word
			}
		}
	}
	return in
}

func (s *Space) inExactly(n int, sets []Set) Set {
	in := s.inAtLeast(sets)
	return in[n].Without(in[n+1])
}

// Fitting returns the secrets that give a turn's feedback. The guess must be valid.
func (s *Space) Fitting(turn mastermind.Turn) Set {
	f := turn.Answer
	if f.Exact < 0 || f.Misplaced < 0 || f.Misplaced > s.pegs-f.Exact {
		return s.none()
	}
	// The guess's second red is matched by the secrets with two reds, and so on.
	var exact, matched []Set
	var seen [mastermind.MaxSymbols]int
	for peg := range s.pegs {
		color := turn.Guess.At(peg)
		seen[color]++
		exact, matched = append(exact, s.At[peg][color]), append(matched, s.AtLeast[color][seen[color]])
	}
	return s.inExactly(f.Exact, exact).And(s.inExactly(f.Exact+f.Misplaced, matched))
}

// FittingMarks returns the secrets that give a turn's marks. The guess must be valid.
func (s *Space) FittingMarks(turn mastermind.MarkedTurn) Set {
	if turn.Answer.Len() != s.pegs {
		return s.none()
	}
	fit := s.All
	var matched [mastermind.MaxSymbols]int
	for peg := range s.pegs {
		color := turn.Guess.At(peg)
		if turn.Answer.At(peg) == mastermind.Exact {
			matched[color]++
			fit = fit.And(s.At[peg][color])
		} else {
			fit = fit.Without(s.At[peg][color])
		}
	}
	// From left to right, a peg is misplaced if the secret has one more of its colour.
	for peg := range s.pegs {
		color := turn.Guess.At(peg)
		switch oneMore := s.AtLeast[color][matched[color]+1]; turn.Answer.At(peg) {
		case mastermind.Misplaced:
			matched[color]++
			fit = fit.And(oneMore)
		case mastermind.Absent:
			fit = fit.Without(oneMore)
		}
	}
	return fit
}
