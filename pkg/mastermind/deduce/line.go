package deduce

import (
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// line is a guess and its answer.
type line struct {
	guess  mastermind.Code
	valid  bool             // its answer has the form of one
	marks  mastermind.Marks // empty unless each mark stands at its peg
	want   [measures]int
	colors []mastermind.Color            // each once, from left to right
	pegsOf [mastermind.MaxSymbols]pegSet // where the guess has each colour
}

func newLines[A Answer](history []guessing.Turn[mastermind.Code, A]) []line {
	lines := make([]line, len(history))
	for i, turn := range history {
		l := &lines[i]
		l.guess = turn.Guess
		switch answer := any(turn.Answer).(type) {
		case mastermind.Feedback:
			l.want = [...]int{Matches: answer.Exact + answer.Misplaced, Exact: answer.Exact, Misplaced: answer.Misplaced}
			l.valid = answer.Exact >= 0 && answer.Misplaced >= 0 && answer.Misplaced <= l.guess.Len()-answer.Exact
		case mastermind.Marks:
			l.marks, l.valid = answer, answer.Len() == l.guess.Len()
			exact, misplaced := l.marked(mastermind.Exact).len(), l.marked(mastermind.Misplaced).len()
			l.want = [...]int{Matches: exact + misplaced, Exact: exact, Misplaced: misplaced}
		}
		for peg := 1; peg <= l.guess.Len(); peg++ {
			color := l.color(peg)
			if l.pegsOf[color] == 0 {
				l.colors = append(l.colors, color)
			}
			l.pegsOf[color] |= onePeg(peg)
		}
	}
	return lines
}

func (l *line) color(peg int) mastermind.Color { return l.guess.At(peg - 1) }

// played returns how many pegs of the guess have a colour.
func (l *line) played(c mastermind.Color) int { return l.pegsOf[c].len() }

// playedBefore returns how many pegs of a peg's colour come before it.
func (l *line) playedBefore(peg int) int { return (l.pegsOf[l.color(peg)] & (onePeg(peg) - 1)).len() }

// tally is the compact form of a [Tally].
type tally struct {
	sure, open pegSet
	need       int // how many of the open pegs count
}

// tallies sorts the line's pegs by what a grid says of them, for each measure.
func (l *line) tallies(g *Grid) (t [measures]tally) {
	for _, c := range l.colors {
		pegs := l.pegsOf[c]
		placed, allowed := pegs&g.placed[c], pegs&g.allowed[c]
		t[Exact].sure |= placed
		t[Exact].open |= allowed

		// The guess's second red is a match if the secret has two reds, and so on.
		t[Matches].sure |= pegs.first(g.atLeast(c))
		t[Matches].open |= pegs.first(g.atMost(c))

		// A misplaced peg pairs one that is not exact with one of its colour elsewhere.
		leastElsewhere := max((g.placed[c] &^ pegs).len(), g.atLeast(c)-allowed.len())
		mostElsewhere := min((g.allowed[c] &^ pegs).len(), g.atMost(c)-placed.len())
		sure := (pegs &^ allowed).first(leastElsewhere)
		t[Misplaced].sure |= sure
		t[Misplaced].open |= (pegs &^ placed &^ sure).first(mostElsewhere - sure.len())
	}
	for m := range t {
		t[m].open &^= t[m].sure
		t[m].need = l.want[m] - t[m].sure.len()
	}
	return t
}
