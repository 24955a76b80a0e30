package search

import (
	"math/bits"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// symmetry holds the relabellings that leave every guess so far unchanged. They
// leave the secrets unchanged too, so a guess is worth the same as its images.
type symmetry struct {
	group  []Relabelling // one for each order of the pegs, the identity first
	played uint8         // the other colours may be renamed at will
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
func (r *Relabelling) extendToFix(guess kernel.Code, played uint8) bool {
	named, taken := played, played
	for i, from := range r.from[:guess.Len()] {
		color, want := guess.At(int(from)), guess.At(i)
		if named>>color&1 == 0 {
			if taken>>want&1 != 0 {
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

// filter keeps, of the guesses that are worth the same in a position, the first
// in colour order. So it never changes how a tie is broken.
type filter struct {
	group []Relabelling
	pegs  int
	dead  uint8 // in no secret: any of them plays like the first
	fresh uint8 // never played, yet not dead
}

func (s *Space) filter(p position) filter {
	dead := s.dead(p.secrets)
	return filter{p.symmetry.group, s.pegs, dead, s.palette &^ p.symmetry.played &^ dead}
}

// key is the same for filters that are.
func (f *filter) key() string {
	key := []byte{f.dead, f.fresh}
	for i := range f.group {
		key = append(append(key, f.group[i].from[:]...), f.group[i].color[:]...)
	}
	return string(key)
}

// spare returns the colours that no kept guess holds: the dead but the first.
func (f *filter) spare() uint8 { return f.dead & (f.dead - 1) }

// symmetric reports whether the filter drops more than guesses with a spare colour.
func (f *filter) symmetric() bool { return len(f.group) > 1 || f.fresh&(f.fresh-1) != 0 }

func (f *filter) keeps(guess kernel.Code) bool {
	if guess.Colors()&f.spare() != 0 {
		return false
	}
	if !f.symmetric() {
		return true
	}
	var pegs [mastermind.MaxPegs]uint8
	for i := range f.pegs {
		pegs[i] = guess.At(i)
	}
	return !f.anyLowers(f.group, &pegs)
}

func (f *filter) anyLowers(group []Relabelling, pegs *[mastermind.MaxPegs]uint8) bool {
	for i := range group {
		if f.lowers(&group[i], pegs) {
			return true
		}
	}
	return false
}

// lowers reports whether the first image of a guess under r comes before it.
func (f *filter) lowers(r *Relabelling, pegs *[mastermind.MaxPegs]uint8) bool {
	names, unnamed, unused := r.color, f.fresh, f.fresh
	for i, from := range r.from[:f.pegs] {
		color := pegs[from]
		switch {
		case f.dead>>color&1 != 0:
			names[color] = color // the only dead colour that the guess holds
		case unnamed>>color&1 != 0:
			names[color] = uint8(bits.TrailingZeros8(unused))
			unnamed &^= 1 << color
			unused &= unused - 1
		}
		if names[color] != pegs[i] {
			return names[color] < pegs[i]
		}
	}
	return false
}

// distinct returns the guesses that a filter keeps, in colour order.
func (s *Space) distinct(f *filter) (kept []kernel.Code) {
	var pegs [mastermind.MaxPegs]uint8
	// Fresh colours come in order, which settles the identity without trying it.
	var extend func(start kernel.Code, i int, unplayed uint8)
	extend = func(start kernel.Code, i int, unplayed uint8) {
		if i == s.pegs {
			if !f.anyLowers(f.group[1:], &pegs) {
				kept = append(kept, start)
			}
			return
		}
		for colors := s.palette &^ f.spare() &^ (unplayed & (unplayed - 1)); colors != 0; colors &= colors - 1 {
			pegs[i] = uint8(bits.TrailingZeros8(colors))
			extend(start.With(i, pegs[i]), i+1, unplayed&^(1<<pegs[i]))
		}
	}
	kept = make([]kernel.Code, 0, len(s.guesses)/len(f.group))
	extend(kernel.Code{}, 0, f.fresh)
	return kept
}
