package search

import (
	"cmp"
	"slices"

	"example.com/game/pkg/mastermind/solver/internal/kernel"
)

// candidate is a guess worth trying.
type candidate struct {
	guess      kernel.Code
	lowerBound int   // no strategy that starts with the guess costs less
	estimate   int64 // the lower, the more promising
}

func byLowerBound(a, b candidate) int { return a.lowerBound - b.lowerBound }

// byEstimate breaks ties in colour order.
func byEstimate(a, b candidate) int {
	if a.estimate != b.estimate {
		return cmp.Compare(a.estimate, b.estimate)
	}
	return kernel.Compare(a.guess, b.guess)
}

// keepBest cuts a list down to its keep best estimates, the worst of them last
// if any is cut. It is Hoare's selection, which costs far less than a sort.
func keepBest(list []candidate, keep int) []candidate {
	if keep >= len(list) {
		return list
	}
	for low, high := 0, len(list)-1; low < high; {
		pivot, i, j := list[keep-1], low, high
		for i <= j {
			for byEstimate(list[i], pivot) < 0 {
				i++
			}
			for byEstimate(pivot, list[j]) < 0 {
				j--
			}
			if i <= j {
				list[i], list[j] = list[j], list[i]
				i, j = i+1, j-1
			}
		}
		if j < keep-1 {
			low = i
		}
		if keep-1 < i {
			high = j
		}
	}
	return list[:keep]
}

// sortByLowerBound is a counting sort, as a long list has few different bounds. It is stable.
func (w *worker) sortByLowerBound(list []candidate) {
	if len(list) < 2 {
		return
	}
	least, most := slices.MinFunc(list, byLowerBound).lowerBound, slices.MaxFunc(list, byLowerBound).lowerBound
	w.unsorted = append(w.unsorted[:0], list...)
	w.places = append(w.places[:0], make([]int, most-least+2)...)
	for _, c := range list {
		w.places[c.lowerBound-least+1]++
	}
	for i := 1; i < len(w.places); i++ {
		w.places[i] += w.places[i-1]
	}
	for _, c := range w.unsorted {
		list[w.places[c.lowerBound-least]] = c
		w.places[c.lowerBound-least]++
	}
}
