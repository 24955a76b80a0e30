// Package search chooses Mastermind guesses: by a one-step heuristic, by an
// exhaustive search, or by the expert's search, which a work budget bounds.
//
// The cost of a set of secrets is the number of guesses needed to find each of
// them, summed. A guess splits the set into cells, one for each answer, and
// costs one for each secret plus the costs of the cells that do not win.
package search

import (
	"sync"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// Space is every code of a game, in colour order. It is read-only.
type Space struct {
	rules     mastermind.Variant
	pegs      int
	colors    kernel.ColorSet
	guesses   []kernel.Code
	secrets   []kernel.Code
	prefixes  []kernel.Code            // the secrets without their last pegs: each starts a run of equal length
	blocks    func() []kernel.Block    // the guesses, laid out on first use
	multisets func() *kernel.Multisets // the guesses by multiset, grouped on first use
	book      func() map[string]kernel.Code
	symmetry  symmetry // before any guess
}

var spaces sync.Map // mastermind.Variant to *Space

// SpaceOf returns the space of valid rules. It is built once and kept.
func SpaceOf(rules mastermind.Variant) *Space {
	space, ok := spaces.Load(rules)
	if !ok {
		space, _ = spaces.LoadOrStore(rules, newSpace(rules))
	}
	return space.(*Space)
}

func newSpace(rules mastermind.Variant) *Space {
	s := &Space{rules: rules, pegs: rules.Pegs, colors: 1<<rules.Colors - 1, symmetry: fullSymmetry(rules.Pegs)}
	s.prefixes = allCodes(rules.Pegs-suffixPegs, rules.Colors, rules.NoRepeats)
	s.secrets = allCodes(rules.Pegs, rules.Colors, rules.NoRepeats)
	if s.guesses = s.secrets; rules.NoRepeats && !rules.DistinctGuesses {
		s.guesses = allCodes(rules.Pegs, rules.Colors, false)
	}
	s.blocks = sync.OnceValue(func() []kernel.Block { return kernel.Blocks(s.guesses) })
	s.multisets = sync.OnceValue(func() *kernel.Multisets { return kernel.NewMultisets(rules.Pegs, rules.Colors, rules.DistinctGuesses) })
	s.book = sync.OnceValue(s.readBook)
	return s
}

// suffixPegs is how many pegs a prefix lacks.
const suffixPegs = 2

// allCodes lists the codes of a size in colour order.
func allCodes(pegs, colors int, distinct bool) []kernel.Code {
	codes := []kernel.Code{{}}
	for i := range pegs {
		longer := make([]kernel.Code, 0, len(codes)*colors)
		for _, start := range codes {
			var barred kernel.ColorSet
			if distinct {
				barred = start.Colors()
			}
			for color := range uint8(colors) {
				if !barred.Has(color) {
					longer = append(longer, start.With(i, color))
				}
			}
		}
		codes = longer
	}
	return codes
}

// Turn is a guess and its answer.
type Turn struct {
	Guess  kernel.Code
	Answer kernel.Class
}

// Guesses returns every code that may be played. The caller must not change it.
func (s *Space) Guesses() []kernel.Code { return s.guesses }

// Secrets returns the secrets that fit a history. The caller must not change them.
func (s *Space) Secrets(history []Turn) []kernel.Code {
	if len(history) == 0 {
		return s.secrets
	}
	var kept []kernel.Code
	run := len(s.secrets) / len(s.prefixes)
	for i, prefix := range s.prefixes {
		if !mayFit(prefix, history) {
			continue
		}
	next:
		for _, secret := range s.secrets[i*run:][:run] {
			for _, turn := range history {
				if kernel.Score(turn.Guess, secret) != turn.Answer {
					continue next
				}
			}
			kept = append(kept, secret)
		}
	}
	return kept
}

// mayFit reports whether a secret with this prefix may fit a history. Each peg
// that it lacks can add one exact peg and one matched peg, at most.
func mayFit(prefix kernel.Code, history []Turn) bool {
	for _, turn := range history {
		got, want := kernel.Score(turn.Guess, prefix).Feedback(), turn.Answer.Feedback()
		exact := want.Exact - got.Exact
		if matched := exact + want.Misplaced - got.Misplaced; min(exact, matched) < 0 || max(exact, matched) > suffixPegs {
			return false
		}
	}
	return true
}

// eliminated returns the colours that none of the secrets holds.
func (s *Space) eliminated(secrets []kernel.Code) kernel.ColorSet {
	eliminated := s.colors
	for _, secret := range secrets {
		if eliminated &^= secret.Colors(); eliminated == 0 {
			break
		}
	}
	return eliminated
}

// position is a state of the game.
type position struct {
	secrets  []kernel.Code // in colour order
	symmetry symmetry
	branches int // no guess gets more answers than this, a win aside
}

func (s *Space) position(history []Turn) position {
	p := position{s.Secrets(history), s.symmetry, kernel.Branches(s.pegs)}
	for _, turn := range history {
		p.symmetry = p.symmetry.after(turn.Guess)
	}
	return p
}
