package search

import (
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// filter keeps one guess of each set of equivalent guesses in a position: the
// first in colour order, so that it never changes how a tie is broken.
type filter struct {
	group    []Relabelling
	pegs     int
	distinct bool // a guess may not repeat a colour

	eliminated kernel.ColorSet // in no secret, and so interchangeable
	redundant  kernel.ColorSet // eliminated, and never needed as the first ones do as well
	unplayed   kernel.ColorSet // never played and not eliminated, and so interchangeable
}

func (s *Space) filter(p position) filter {
	f := filter{group: p.symmetry.group, pegs: s.pegs, distinct: s.rules.DistinctGuesses, eliminated: s.eliminated(p.secrets)}
	f.unplayed, f.redundant = s.colors&^p.symmetry.played&^f.eliminated, f.eliminated.Rest()
	if f.distinct { // all pegs but one may need an eliminated colour of their own
		for range s.pegs - 2 {
			f.redundant = f.redundant.Rest()
		}
	}
	return f
}

// key is the same for equal filters.
func (f *filter) key() string {
	key := []byte{byte(f.eliminated), byte(f.eliminated >> 8), byte(f.unplayed), byte(f.unplayed >> 8)}
	for i := range f.group {
		key = append(append(key, f.group[i].from[:]...), f.group[i].color[:]...)
	}
	return string(key)
}

// symmetric reports whether the filter drops more than guesses with a redundant colour.
func (f *filter) symmetric() bool {
	return len(f.group) > 1 || f.unplayed.Rest() != 0 || f.distinct && f.eliminated.Rest() != 0
}

// keepsSome reports whether the filter may keep a guess that holds these
// colours: of those that are interchangeable, it must hold the first ones.
func (f *filter) keepsSome(colors kernel.ColorSet) bool {
	return colors&f.redundant == 0 && f.unplayed.StartsWith(colors&f.unplayed) && f.eliminated.StartsWith(colors&f.eliminated)
}

func (f *filter) keeps(guess kernel.Code) bool {
	if guess.Colors()&f.redundant != 0 {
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

// lowers reports whether the image of a guess under r, with interchangeable
// colours renamed in order, comes before the guess.
func (f *filter) lowers(r *Relabelling, pegs *[mastermind.MaxPegs]uint8) bool {
	names, unnamed := r.color, f.unplayed|f.eliminated
	unplayed, eliminated := f.unplayed, f.eliminated // the names that are left
	for i, from := range r.from[:f.pegs] {
		color := pegs[from]
		if unnamed.Has(color) {
			unnamed &^= 1 << color
			if f.unplayed.Has(color) {
				names[color], unplayed = unplayed.First(), unplayed.Rest()
			} else {
				names[color], eliminated = eliminated.First(), eliminated.Rest()
			}
		}
		if names[color] != pegs[i] {
			return names[color] < pegs[i]
		}
	}
	return false
}

// representatives returns the guesses that a filter keeps, in colour order.
func (s *Space) representatives(f *filter) []kernel.Code {
	kept := make([]kernel.Code, 0, len(s.guesses)/len(f.group))
	var pegs [mastermind.MaxPegs]uint8
	// Interchangeable colours enter in order, so the identity need not be tried.
	var extend func(start kernel.Code, i int, used kernel.ColorSet)
	extend = func(start kernel.Code, i int, used kernel.ColorSet) {
		if i == s.pegs {
			if !f.anyLowers(f.group[1:], &pegs) {
				kept = append(kept, start)
			}
			return
		}
		colors := s.colors &^ f.redundant &^ (f.unplayed &^ used).Rest() &^ (f.eliminated &^ used).Rest()
		if f.distinct {
			colors &^= used
		}
		for ; colors != 0; colors = colors.Rest() {
			pegs[i] = colors.First()
			extend(start.With(i, pegs[i]), i+1, used|1<<pegs[i])
		}
	}
	extend(kernel.Code{}, 0, 0)
	return kept
}
