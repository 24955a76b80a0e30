package search

import (
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// symmetry holds the relabellings that leave every guess so far unchanged. They
// leave the secrets unchanged too, so a guess is worth the same as its images.
type symmetry struct {
	group  []Relabelling   // one for each order of the pegs, the identity first
	played kernel.ColorSet // the other colours may be renamed at will
}

func fullSymmetry(pegs int) symmetry {
	group := []Relabelling{identity}
	for i := 1; i < pegs; i++ {
		for _, r := range group {
			for j := range i {
				swapped := r
				swapped.from[i], swapped.from[j] = r.from[j], r.from[i]
				group = append(group, swapped)
			}
		}
	}
	return symmetry{group: group}
}

// after returns what a guess leaves of the symmetry.
func (s symmetry) after(guess kernel.Code) symmetry {
	next := symmetry{s.group[:1:1], s.played | guess.Colors()}
	for _, r := range s.group[1:] {
		if r.extendToFix(guess, s.played) {
			next.group = append(next.group, r)
		}
	}
	return next
}

// extendToFix names the colours that a guess plays for the first time so that
// the guess is its own image, and reports whether that can be done.
func (r *Relabelling) extendToFix(guess kernel.Code, played kernel.ColorSet) bool {
	named, taken := played, played
	for i, from := range r.from[:guess.Len()] {
		color, want := guess.At(int(from)), guess.At(i)
		if !named.Has(color) {
			if taken.Has(want) {
				return false
			}
			r.color[color] = want
			named |= 1 << color
			taken |= 1 << want
		}
		if r.color[color] != want {
			return false
		}
	}
	return true
}
