package deduce

import (
	"iter"
	"slices"

	"example.com/game/pkg/mastermind"
)

// move is a technique and what it is applied to. The facts that it gives depend
// on the grid, so a search can drop or reorder moves and play them again.
type move struct {
	technique Technique
	reads     []reading
	color     mastermind.Color

	fact  Fact    // what [Suppose] refutes, or [Enumerate] proves
	chain []*move // from that supposition to a contradiction
}

// reading is one measure of one line, by its index.
type reading struct {
	line    int
	measure Measure
}

const (
	// mostLines is how many lines a technique reads together.
	mostLines = 3
	// shortHistory is the most lines among which a person would look for three.
	shortHistory = 6
)

// directMoves lists every use of a technique that supposes nothing, the easiest first.
func directMoves(lines []line) []*move {
	var moves []*move
	add := func(t Technique, reads ...reading) { moves = append(moves, &move{technique: t, reads: reads}) }
	add(OnlyColor)
	add(OnlyPlace)
	add(AllColors)
	var counted []int // the lines worth reading with others
	for i, l := range lines {
		matches, exact, misplaced := reading{i, Matches}, reading{i, Exact}, reading{i, Misplaced}
		switch {
		case l.marks.Len() > 0:
			add(AbsentMark, matches)
			add(ExactMark, matches)
			add(MisplacedMark, matches)
		case l.want[Matches] == 0:
			add(NoMatch, matches)
		default:
			counted = append(counted, i)
			for _, t := range []Technique{MatchesFound, MatchesLeft, CountColor, NoRoom, MissingColor} {
				add(t, matches)
			}
			add(ifNone(l.want[Exact], NoExact, ExactFound), exact)
			add(ExactLeft, exact)
			add(ExactBlocked, exact)
			add(MisplacedLeft, misplaced)
			for _, c := range l.colors {
				add(ifNone(l.want[Misplaced], NoMisplaced, MisplacedFound), misplaced)
				moves[len(moves)-1].color = c
			}
		}
	}
	withExact := slices.DeleteFunc(slices.Clone(counted), func(i int) bool { return lines[i].want[Exact] == 0 })
	for i, j := range pairs(counted, counted) {
		add(CompareLines, reading{i, Matches}, reading{j, Matches})
		if i < j {
			add(AddMatches, reading{i, Matches}, reading{j, Matches})
		}
	}
	for i, j := range pairs(withExact, withExact) {
		add(CompareLines, reading{i, Exact}, reading{j, Exact})
		if i < j {
			add(AddExact, reading{i, Exact}, reading{j, Exact})
		}
		for _, k := range withExact {
			if i < j && j < k && len(lines) <= shortHistory {
				add(AddExact, reading{i, Exact}, reading{j, Exact}, reading{k, Exact})
			}
		}
	}
	for i, j := range pairs(withExact, counted) {
		add(CompareLines, reading{i, Exact}, reading{j, Matches})
	}
	slices.SortStableFunc(moves, func(a, b *move) int { return a.cost() - b.cost() })
	return moves
}

// pairs yields each first line with each other second one.
func pairs(firsts, seconds []int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for _, i := range firsts {
			for _, j := range seconds {
				if i != j && !yield(i, j) {
					return
				}
			}
		}
	}
}

func ifNone(count int, none, some Technique) Technique {
	if count == 0 {
		return none
	}
	return some
}

// costs says how hard each technique is to follow, in tenths of an easy step.
var costs = [...]int{
	AbsentMark: 5, ExactMark: 6, MisplacedMark: 7,
	NoMatch: 7, NoExact: 9, NoMisplaced: 11, MatchesFound: 10, ExactFound: 10, MisplacedFound: 13,
	MatchesLeft: 10, ExactLeft: 10, MisplacedLeft: 11, ExactBlocked: 15, CountColor: 12, NoRoom: 13, MissingColor: 15,
	OnlyColor: 8, OnlyPlace: 8, AllColors: 9, CompareLines: 17, AddMatches: 19, AddExact: 22, Suppose: 50, Enumerate: 400,
}

// cost grows with the square of a chain's length: all of it must be kept in mind.
func (m *move) cost() int {
	return costs[m.technique] + costOf(m.chain)/2 + len(m.chain)*len(m.chain)
}

func costOf(moves []*move) (cost int) {
	for _, m := range moves {
		cost += m.cost()
	}
	return cost
}
