package search

import (
	"math/rand/v2"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// Relabelling moves pegs and renames colours. Applied to a guess and a secret
// alike, it does not change the answer.
type Relabelling struct {
	from  [mastermind.MaxPegs]uint8    // peg i of the image comes from peg from[i]
	color [mastermind.MaxSymbols]uint8 // and its colour c becomes color[c]
}

var identity = Relabelling{
	from:  [...]uint8{0, 1, 2, 3, 4, 5},
	color: [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9},
}

// Shuffle draws a relabelling for valid rules.
func Shuffle(rules mastermind.Rules, random *rand.Rand) Relabelling {
	r := identity
	random.Shuffle(rules.Pegs, func(i, j int) { r.from[i], r.from[j] = r.from[j], r.from[i] })
	random.Shuffle(rules.Colors, func(i, j int) { r.color[i], r.color[j] = r.color[j], r.color[i] })
	return r
}

// Apply returns the image of a code.
func (r Relabelling) Apply(code kernel.Code) (image kernel.Code) {
	for i, from := range r.from[:code.Len()] {
		image = image.With(i, r.color[code.At(int(from))])
	}
	return image
}

// ApplyAll returns the image of a history.
func (r Relabelling) ApplyAll(history []Turn) []Turn {
	image := make([]Turn, len(history))
	for i, turn := range history {
		image[i] = Turn{r.Apply(turn.Guess), turn.Answer}
	}
	return image
}

// Inverse returns the relabelling that undoes r.
func (r Relabelling) Inverse() (inverse Relabelling) {
	for i, from := range r.from {
		inverse.from[from] = uint8(i)
	}
	for old, color := range r.color {
		inverse.color[color] = uint8(old)
	}
	return inverse
}

// normalizer returns the relabelling that brings a history first in colour
// order. Histories that differ only by a relabelling get the same image.
func (s *Space) normalizer(history []Turn) Relabelling {
	best := identity
	for _, r := range s.symmetry.group {
		r.nameInOrder(history, s.pegs)
		for _, turn := range history {
			order := kernel.Compare(r.Apply(turn.Guess), best.Apply(turn.Guess))
			if order < 0 {
				best = r
			}
			if order != 0 {
				break
			}
		}
	}
	return best
}

// nameInOrder numbers the colours as they appear in the image of a history.
func (r *Relabelling) nameInOrder(history []Turn, pegs int) {
	var named kernel.ColorSet
	var next uint8
	name := func(color uint8) {
		if !named.Has(color) {
			r.color[color] = next
			named |= 1 << color
			next++
		}
	}
	for _, turn := range history {
		for _, from := range r.from[:pegs] {
			name(turn.Guess.At(int(from)))
		}
	}
	for color := range uint8(len(r.color)) {
		name(color)
	}
}
